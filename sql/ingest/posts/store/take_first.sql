-- Like `take`, for a single input while none is pending. It copies nothing.
delete from staged_posts where problem is not null;

drop table pending_posts;
alter table staged_posts rename to pending_posts;
alter table pending_posts drop line;
alter table pending_posts drop opens_record;
alter table pending_posts drop problem;
alter table pending_posts drop content;
alter table pending_posts drop remark;
alter table pending_posts add state varchar default 'new';
