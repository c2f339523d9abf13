ALTER TABLE competitions ADD COLUMN tint TEXT;
ALTER TABLE competitions ADD COLUMN sponsors TEXT NOT NULL DEFAULT '';

-- At most one row. With none, the site looks as Teai does.
CREATE TABLE site_look (
    id BIGINT PRIMARY KEY,
    look_json TEXT NOT NULL,
    logo BYTEA
);
