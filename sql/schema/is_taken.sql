-- A row if a table or view goes by this $name.
from (show tables) where lower(name) = lower($name);
