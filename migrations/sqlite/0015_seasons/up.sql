-- Whom an entry or a membership belongs to, and what was decided about that by hand.
CREATE TABLE identities (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    person_id BIGINT NOT NULL,
    former_person_id BIGINT,
    decided_json TEXT
);
CREATE INDEX identities_by_person ON identities (person_id);
CREATE INDEX identities_by_former_person ON identities (former_person_id);

-- An index of entries by name, by federation id and by account. Bytes sort alike under every collation.
CREATE TABLE identity_keys (
    lookup BLOB NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    PRIMARY KEY (lookup, player_id)
);
CREATE INDEX identity_keys_by_player ON identity_keys (player_id);

CREATE TABLE circuit_events (
    circuit_id BIGINT NOT NULL REFERENCES competitions,
    event_id BIGINT NOT NULL REFERENCES competitions,
    weight INTEGER NOT NULL,
    only_section BIGINT REFERENCES sections,
    shares_ages BOOLEAN NOT NULL,
    PRIMARY KEY (circuit_id, event_id)
);
CREATE INDEX circuit_events_by_event ON circuit_events (event_id);

-- An e-mail address, of an account or of a private link.
CREATE TABLE mailboxes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT UNIQUE REFERENCES accounts,
    link_hash TEXT UNIQUE,
    address TEXT NOT NULL,
    language TEXT NOT NULL,
    secret TEXT NOT NULL UNIQUE,
    confirmed BOOLEAN NOT NULL,
    wants_notices BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL
);

CREATE TABLE webhooks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    url TEXT NOT NULL,
    secret TEXT NOT NULL
);
CREATE INDEX webhooks_by_competition ON webhooks (competition_id);

-- What is to be sent, and what came of it. A row with no webhook is for mail. `due_at` is null once it is over.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook_id BIGINT REFERENCES webhooks,
    message_id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL,
    due_at TIMESTAMP,
    attempts INTEGER NOT NULL,
    failure TEXT
);
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_webhook ON outbox (webhook_id, id);
CREATE INDEX outbox_by_age ON outbox (created_at);
