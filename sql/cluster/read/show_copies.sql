-- Let the pieces' copies of posts stand for this database's.
drop table internal.post_copies;
create view internal.post_copies as from piece_copies;
