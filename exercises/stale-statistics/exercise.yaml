kind: tune
title:
  en: The table that outgrew its statistics
  zh: 统计信息跟不上的表
task:
  en: |
    Every night, another system replaces the files of `suppliers`. On most nights they are 4 MB, but after a full export they are 3 GB, and then this job's broadcast kills the driver.

    Make the job broadcast `suppliers` when it is small, and merge when it is not.
  zh: |
    每天夜里，另一个系统都会替换 `suppliers` 的文件。平时只有 4 MB，全量导出之后却有 3 GB，这时作业里的广播就会把 driver 撑垮。

    请让作业在 `suppliers` 小的时候广播它，大的时候改用归并。
permit: [analyze, spark.sql.autoBroadcastJoinThreshold]
scenarios:
  - id: usual
    label:
      en: A usual night
      zh: 平常的夜里
    sizes: { suppliers: 4MB }
  - id: export
    label:
      en: After a full export
      zh: 全量导出之后
    sizes: { suppliers: 3GB }
conf: { spark.sql.adaptive.enabled: false }
goals:
  - goal: join
    id: small
    operator: BroadcastHashJoin
    in: [usual]
    label: { en: "On a usual night, the join is a `BroadcastHashJoin`", zh: 平常的夜里，连接是 `BroadcastHashJoin` }
  - goal: join
    id: large
    operator: SortMergeJoin
    in: [export]
    weight: 2
    label: { en: "After a full export, the join is a `SortMergeJoin`", zh: 全量导出之后，连接是 `SortMergeJoin` }
hints:
  - en: Compare the estimate for `suppliers` in the two cases. Where does it come from?
    zh: 比较两种情况下 `suppliers` 的估算大小。这个数字是从哪里来的？
  - en: A script may have several statements, with semicolons between them. Measure the table before the query.
    zh: 脚本可以有多条语句，用分号隔开。先测量这张表，再执行查询。
explanation:
  en: With a true size, Spark's own rule does the right thing on both nights. A hint or a setting would fix one choice for both. `ANALYZE TABLE … COMPUTE STATISTICS NOSCAN` stores the size without reading the rows.
  zh: 有了真实的大小，Spark 自己的规则在两种情况下都能选对。提示或配置则会把两种情况定死成同一个选择。`ANALYZE TABLE … COMPUTE STATISTICS NOSCAN` 不用读数据就能存下大小。
alternatives:
  - replace: STATISTICS;
    with: STATISTICS NOSCAN;
wrong:
  - replace: ANALYZE TABLE suppliers COMPUTE STATISTICS;
    with: SET spark.sql.autoBroadcastJoinThreshold = -1;
    fails: small
    feedback:
      en: That is safe, but now the transactions are shuffled every night. Correct the size, and let Spark choose.
      zh: 这样是安全了，但交易每天夜里都得 shuffle。请把大小纠正过来，让 Spark 自己选。
