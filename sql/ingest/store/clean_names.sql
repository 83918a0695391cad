-- Clean the names in `staged_edges`.
update staged_edges
set source = clean_name(source), target = clean_name(target)
where source <> clean_name(source) or target <> clean_name(target);
