-- A digest of each form that has changed something, so that sending it again changes nothing.
CREATE TABLE submissions (
    digest TEXT PRIMARY KEY,
    made_at TIMESTAMP NOT NULL
);
