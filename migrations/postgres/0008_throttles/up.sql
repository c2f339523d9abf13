-- How much of an allowance is used: the second at which it will be whole again. The key is a hash.
CREATE TABLE throttles (
    hash TEXT PRIMARY KEY,
    whole_at BIGINT NOT NULL
);
