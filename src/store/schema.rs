//! The tables, as `migrations/` leaves them in both back ends.

diesel::table! {
    site (id) {
        id -> BigInt,
        revision -> BigInt,
        sign_up -> Text,
    }
}

diesel::table! {
    site_look (id) {
        id -> BigInt,
        look_json -> Text,
        logo -> Nullable<Binary>,
    }
}

diesel::table! {
    accounts (id) {
        id -> BigInt,
        name -> Text,
        folded_name -> Text,
        password_hash -> Text,
        administrator -> Bool,
        disabled -> Bool,
        created_at -> Timestamp,
    }
}

diesel::table! {
    secrets (id) {
        id -> BigInt,
        hash -> Text,
        kind -> Text,
        account_id -> Nullable<BigInt>,
        label -> Text,
        created_at -> Timestamp,
        expires_at -> Nullable<Timestamp>,
        player_id -> Nullable<BigInt>,
    }
}

diesel::table! {
    competitions (id) {
        id -> BigInt,
        kind -> Text,
        slug -> Text,
        name -> Text,
        place -> Text,
        venue -> Text,
        description -> Text,
        starts_on -> Nullable<Date>,
        ends_on -> Nullable<Date>,
        time_zone -> Text,
        visibility -> Text,
        archived -> Bool,
        search -> Text,
        listed_on -> Date,
        removed -> Bool,
        revision -> BigInt,
        public_revision -> BigInt,
        version -> BigInt,
        club_id -> Nullable<BigInt>,
        counts_for_club -> Bool,
        recorder -> Bool,
        finalised -> Bool,
        entry_json -> Nullable<Text>,
        certificate_json -> Nullable<Text>,
        tint -> Nullable<Text>,
        sponsors -> Text,
    }
}

diesel::table! {
    staff (competition_id, account_id) {
        competition_id -> BigInt,
        account_id -> BigInt,
        role -> Text,
        first_table -> Nullable<Integer>,
        last_table -> Nullable<Integer>,
    }
}

diesel::table! {
    players (id) {
        id -> BigInt,
        competition_id -> BigInt,
        last_name -> Text,
        first_name -> Text,
        rank -> Nullable<Text>,
        rating -> Nullable<Integer>,
        club -> Text,
        country -> Text,
        federation -> Text,
        removed -> Bool,
        version -> BigInt,
        account_id -> Nullable<BigInt>,
        member_id -> Nullable<BigInt>,
        guest -> Bool,
        alias -> Text,
        born -> Nullable<Integer>,
        present -> Bool,
        paid -> Bool,
        waiting -> Bool,
        disqualified -> Bool,
        fee_class -> Text,
    }
}

diesel::table! {
    sit_outs (entrant_id, round_number) {
        entrant_id -> BigInt,
        round_number -> Integer,
    }
}

diesel::table! {
    entrants (id) {
        id -> BigInt,
        competition_id -> BigInt,
        provisional -> Bool,
        joined_after -> Integer,
        left_after -> Nullable<Integer>,
        board -> Nullable<Integer>,
        seed -> Nullable<Integer>,
        number -> Nullable<Integer>,
        removed -> Bool,
        team_id -> Nullable<BigInt>,
        warnings -> Integer,
    }
}

diesel::table! {
    lineups (entrant_id, player_id) {
        entrant_id -> BigInt,
        player_id -> BigInt,
        position -> Integer,
    }
}

diesel::table! {
    stages (id) {
        id -> BigInt,
        competition_id -> BigInt,
        position -> Integer,
        settings -> Text,
        seed -> BigInt,
        name -> Text,
        follows_id -> Nullable<BigInt>,
        qualifiers -> Integer,
        removed -> Bool,
        section_id -> Nullable<BigInt>,
        per_group -> Bool,
        inherits_settings -> Bool,
    }
}

diesel::table! {
    sections (id) {
        id -> BigInt,
        competition_id -> BigInt,
        name -> Text,
    }
}

diesel::table! {
    teams (id) {
        id -> BigInt,
        section_id -> BigInt,
        name -> Text,
        folded_name -> Nullable<Text>,
    }
}

diesel::table! {
    placements (entrant_id, stage_id) {
        entrant_id -> BigInt,
        stage_id -> BigInt,
        correction -> Integer,
    }
}

diesel::table! {
    rounds (id) {
        id -> BigInt,
        competition_id -> BigInt,
        number -> Integer,
        published -> Bool,
        paired_in -> BigInt,
        stage_id -> Nullable<BigInt>,
        removed -> Bool,
        version -> BigInt,
    }
}

diesel::table! {
    ties (id) {
        id -> BigInt,
        stage_id -> BigInt,
        round_id -> Nullable<BigInt>,
        first_entrant_id -> BigInt,
        second_entrant_id -> Nullable<BigInt>,
        why -> Nullable<Text>,
        removed -> Bool,
    }
}

diesel::table! {
    games (id) {
        id -> BigInt,
        competition_id -> BigInt,
        tie_id -> BigInt,
        number -> Integer,
        conditions -> Text,
        handicap -> Integer,
        komi -> Integer,
        black -> Nullable<Text>,
        outcome -> Nullable<Text>,
        count_json -> Nullable<Text>,
        penalties -> Nullable<Text>,
        missing -> Nullable<Text>,
        board -> Integer,
        played -> Bool,
        decided_at -> Nullable<Timestamp>,
        removed -> Bool,
        version -> BigInt,
        played_at -> Nullable<Timestamp>,
        entered_in -> BigInt,
        rated -> Bool,
        pending_import -> Nullable<BigInt>,
        photo_verdict -> Nullable<Text>,
    }
}

diesel::table! {
    seats (game_id, side, position) {
        game_id -> BigInt,
        side -> Text,
        position -> Integer,
        player_id -> BigInt,
    }
}

diesel::table! {
    draws (id) {
        id -> BigInt,
        game_id -> BigInt,
        method -> Text,
        preimage -> Text,
        guess -> Nullable<Text>,
        state -> Text,
        created_at -> Timestamp,
    }
}

diesel::table! {
    records (id) {
        id -> BigInt,
        game_id -> BigInt,
        verdict -> Text,
        checker_version -> Integer,
        removed -> Bool,
        bytes -> Binary,
        winner_confirmed -> Bool,
        offer -> Nullable<Text>,
    }
}

diesel::table! {
    photos (id) {
        id -> BigInt,
        game_id -> BigInt,
        sender -> Nullable<Text>,
        counted_json -> Text,
    }
}

diesel::table! {
    pictures (photo_id) {
        photo_id -> BigInt,
        jpeg -> Binary,
    }
}

diesel::table! {
    journal (id) {
        id -> BigInt,
        competition_id -> Nullable<BigInt>,
        revision -> BigInt,
        account_id -> Nullable<BigInt>,
        made_at -> Timestamp,
        action -> Text,
        before_json -> Text,
        after_json -> Text,
        player_id -> Nullable<BigInt>,
        reason -> Nullable<Text>,
        undoes -> Nullable<BigInt>,
        change_json -> Nullable<Text>,
    }
}

diesel::table! {
    reports (game_id, player_id) {
        game_id -> BigInt,
        player_id -> BigInt,
        outcome -> Text,
        played -> Bool,
    }
}

diesel::table! {
    ladder_facts (id) {
        id -> BigInt,
        competition_id -> BigInt,
        happened_at -> Timestamp,
        entered_in -> BigInt,
        fact_json -> Text,
        removed -> Bool,
    }
}

diesel::table! {
    rulings (id) {
        id -> BigInt,
        game_id -> BigInt,
        made_at -> Timestamp,
        accepts_count -> Bool,
        reason -> Text,
        dead -> Nullable<Text>,
        stands -> Bool,
        marks_hold -> Bool,
    }
}

diesel::table! {
    loose_records (id) {
        id -> BigInt,
        round_id -> BigInt,
        file_name -> Text,
        removed -> Bool,
        bytes -> Binary,
    }
}

diesel::table! {
    judgements (game_id) {
        game_id -> BigInt,
        checker_version -> Integer,
        position_hash -> BigInt,
        dead -> Text,
        doubtful -> Text,
        finishing -> Text,
    }
}

diesel::table! {
    recordings (id) {
        id -> BigInt,
        game_id -> BigInt,
        key_hash -> Text,
        taps -> Text,
        open -> Bool,
    }
}

diesel::table! {
    clocks (id) {
        id -> BigInt,
        game_id -> BigInt,
        key_hash -> Nullable<Text>,
        setup -> Text,
        log -> Text,
        logged_until_ms -> BigInt,
    }
}

diesel::table! {
    slip_secrets (competition_id) {
        competition_id -> BigInt,
        secret -> Text,
    }
}

diesel::table! {
    wishes (id) {
        id -> BigInt,
        stage_id -> BigInt,
        wish_json -> Text,
        removed -> Bool,
        version -> BigInt,
    }
}

diesel::table! {
    contacts (player_id) {
        player_id -> BigInt,
        contact_json -> Text,
    }
}

diesel::table! {
    announcements (id) {
        id -> BigInt,
        competition_id -> BigInt,
        made_at -> Timestamp,
        words -> Text,
        removed -> Bool,
    }
}

diesel::table! {
    rating_lists (id) {
        id -> BigInt,
        account_id -> BigInt,
        office -> Text,
        names -> Integer,
        loaded_at -> Timestamp,
        bytes -> Binary,
    }
}

diesel::table! {
    submissions (digest) {
        digest -> Text,
        made_at -> Timestamp,
    }
}

diesel::table! {
    throttles (hash) {
        hash -> Text,
        whole_at -> BigInt,
    }
}

diesel::table! {
    emblems (competition_id, kind) {
        competition_id -> BigInt,
        kind -> Text,
        png -> Binary,
    }
}

diesel::table! {
    links (key_hash, player_id) {
        key_hash -> Text,
        player_id -> BigInt,
        competition_id -> BigInt,
    }
}

diesel::table! {
    identities (player_id) {
        player_id -> BigInt,
        person_id -> BigInt,
        former_person_id -> Nullable<BigInt>,
        decided_json -> Nullable<Text>,
    }
}

diesel::table! {
    identity_keys (lookup, player_id) {
        lookup -> Binary,
        player_id -> BigInt,
    }
}

diesel::table! {
    circuit_events (circuit_id, event_id) {
        circuit_id -> BigInt,
        event_id -> BigInt,
        weight -> Integer,
        only_section -> Nullable<BigInt>,
        shares_ages -> Bool,
    }
}

diesel::table! {
    mailboxes (id) {
        id -> BigInt,
        account_id -> Nullable<BigInt>,
        link_hash -> Nullable<Text>,
        address -> Text,
        language -> Text,
        secret -> Text,
        confirmed -> Bool,
        wants_notices -> Bool,
        created_at -> Timestamp,
    }
}

diesel::table! {
    webhooks (id) {
        id -> BigInt,
        competition_id -> BigInt,
        url -> Text,
        secret -> Text,
    }
}

diesel::table! {
    outbox (id) {
        id -> BigInt,
        webhook_id -> Nullable<BigInt>,
        message_id -> Text,
        kind -> Text,
        body -> Text,
        created_at -> Timestamp,
        due_at -> Nullable<Timestamp>,
        attempts -> Integer,
        failure -> Nullable<Text>,
    }
}

diesel::joinable!(draws -> games (game_id));
diesel::joinable!(entrants -> teams (team_id));
diesel::joinable!(games -> ties (tie_id));
diesel::joinable!(identities -> players (player_id));
diesel::joinable!(lineups -> entrants (entrant_id));
diesel::joinable!(lineups -> players (player_id));
diesel::joinable!(links -> players (player_id));
diesel::joinable!(placements -> entrants (entrant_id));
diesel::joinable!(secrets -> accounts (account_id));
diesel::joinable!(staff -> accounts (account_id));
diesel::joinable!(staff -> competitions (competition_id));
diesel::joinable!(stages -> sections (section_id));

diesel::allow_tables_to_appear_in_same_query!(
    accounts,
    competitions,
    contacts,
    draws,
    entrants,
    games,
    journal,
    lineups,
    placements,
    players,
    rating_lists,
    recordings,
    rulings,
    records,
    reports,
    rounds,
    seats,
    secrets,
    sit_outs,
    staff,
    teams,
    ties
);
diesel::allow_tables_to_appear_in_same_query!(sections, stages);
diesel::allow_tables_to_appear_in_same_query!(clocks, games);
diesel::allow_tables_to_appear_in_same_query!(photos, games);
diesel::allow_tables_to_appear_in_same_query!(photos, pictures);
diesel::allow_tables_to_appear_in_same_query!(pictures, games);
diesel::allow_tables_to_appear_in_same_query!(links, players);
diesel::allow_tables_to_appear_in_same_query!(identities, players);
diesel::allow_tables_to_appear_in_same_query!(identities, competitions);
diesel::allow_tables_to_appear_in_same_query!(identities, identity_keys);
diesel::allow_tables_to_appear_in_same_query!(mailboxes, links);
diesel::allow_tables_to_appear_in_same_query!(mailboxes, players);
diesel::allow_tables_to_appear_in_same_query!(outbox, webhooks);
