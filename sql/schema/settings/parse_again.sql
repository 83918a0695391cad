-- Keep `internal.parsed_settings` current, in the stock shell too.
create or replace trigger settings_inserted_parsed after insert on settings
for each statement update internal.parsed_settings
set parsed = (select fresh from internal.parse_settings as fresh);

create or replace trigger settings_deleted_parsed after delete on settings
for each statement update internal.parsed_settings
set parsed = (select fresh from internal.parse_settings as fresh);

create or replace trigger settings_updated_parsed after update on settings
for each statement update internal.parsed_settings
set parsed = (select fresh from internal.parse_settings as fresh);
