-- What the upcoming lists are a forecast of, and from when.
select forecast_outlook.*, is_whole from forecast_outlook, internal.outlook;
