-- Makes way for the tables that format 2 gives other columns.
alter table internal.sightings rename to former_sightings;
