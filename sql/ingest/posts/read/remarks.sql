-- What the summary should say of the staged rows.
-- One row per remark.
select remark, count(*)
from staged_posts
where remark is not null and problem is null
group by remark
order by remark;
