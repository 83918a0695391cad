-- Make way for the analyst's settings in a scratch database.
delete from settings;
delete from internal.suggested_settings;
delete from internal.requests;
