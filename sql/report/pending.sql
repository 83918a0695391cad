-- What is pending or could not be computed.
select task, subject, state, intervals, detail, command from status;
