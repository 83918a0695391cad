-- How the text of a cell becomes a name. These macros exist during a load.

-- Without the spaces, control characters and invisible marks around it, and
-- with each accented letter in one spelling. Most names are plain ASCII and
-- need none of that.
create or replace temp macro clean_name(text) as
case
    when regexp_full_match(text, '[!-~]([ -~]*[!-~])?') then text
    else nfc_normalize(regexp_replace(
        text, '^[\pZ\p{Cc}\p{Cf}]+|[\pZ\p{Cc}\x{200B}-\x{200F}]+$', '', 'g'
    ))
end;

-- An id such as 1.20151E+18, whose last digits are gone.
create or replace temp macro is_rounded_id(text) as
regexp_full_match(
    text, '-?(\d([.,]\d+)?[eE]\+0?[1-9]\d|\d\.\d+[eE][1-9]\d|\d{17,}\.0)'
);

-- An id that pandas wrote as a floating-point number, where that lost nothing.
create or replace temp macro whole_id(cell) as
regexp_replace(trim(cell), '^(\d{1,15})\.0$', '\1');

create or replace temp macro is_spreadsheet_error(text) as
regexp_full_match(
    text, '#(N/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|CALC|DIV/0)!)'
);

-- A cell of any type as text. A floating-point 12 is the name 12, unless it is
-- so large that its neighbours share its value.
create or replace temp macro cell_text(cell) as
case
    when typeof(cell) not in ('DOUBLE', 'FLOAT') then cell::varchar
    when isnan(try_cast(cell as double)) then null
    when abs(try_cast(cell as double))
        >= if(typeof(cell) = 'FLOAT', 2 ** 24, 2 ** 53)
        then printf('%.5E', try_cast(cell as double))
    else regexp_replace(cell::varchar, '\.0$', '')
end;

-- Why a cleaned name cannot be a node's; null when it can.
create or replace temp macro name_fault(name) as
case
    when coalesce(name, '') in ('', '@') then 'is empty'
    when is_rounded_id(name)
        then 'is an id that a spreadsheet or a floating-point column has '
            || 'rounded; export the column as text'
    when is_spreadsheet_error(name) then 'is a spreadsheet error, not a name'
    when regexp_matches(
        name, '^\[(.*,.*|[''"].*)?\]$|\w@[\w.-]+>?[,;].*\w@\w'
    ) then 'is a list of names; give each a row, as --query can with unnest'
end;

-- A faulty name, or the start of a row that has been made a comment.
create or replace temp macro is_suspect(name) as
case
    -- No fault starts with a letter and has no @, and that is most names.
    when (name >= 'a' or name between 'A' and 'Z') and '@' not in name
        then false
    else name_fault(name) is not null or regexp_matches(name, '^[#%][ #%]')
end;
