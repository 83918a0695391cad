-- Drop what was worked out for other shares, from only a part of the evidence.
delete from account_names where not is_own(account);
delete from handle_spans where not is_own('@' || handle);
