-- Games from elsewhere that have been copied to `records` as the player's own: see of-claims.h.
-- A row outlasts a copy that is deleted, so that the game is not copied again.
CREATE TABLE claims (
  seed INTEGER NOT NULL UNIQUE,        -- of the copy
  name TEXT,                           -- that it was found by; NULL if the player marked it
  imported INTEGER NOT NULL DEFAULT 0, -- a collection has had it too
  declined INTEGER NOT NULL DEFAULT 0, -- the player said that it is not theirs
  decided INTEGER NOT NULL DEFAULT 0   -- when they last said either, in Unix microseconds
);
