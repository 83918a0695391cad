-- Note the $requests that are new.
insert into internal.requests by name
from (select unnest($requests, recursive := true), $calendar as calendar)
anti join internal.requests using (result);
