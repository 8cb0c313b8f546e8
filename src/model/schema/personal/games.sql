-- The player's own games and studies.
CREATE TABLE records (
  id INTEGER PRIMARY KEY,
  record TEXT NOT NULL
);
