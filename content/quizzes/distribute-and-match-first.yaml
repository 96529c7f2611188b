title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: unmoved
    kind: choice
    prompt:
      en: No row is moved between tasks. What does the inner join give?
      zh: 没有任何一行在 task 之间移动。这个内连接会得到什么？
    options:
      - id: missing
        correct: true
        text:
          en: Too few rows, with no error at all
          zh: 行数变少，而且不报错
        feedback:
          en: A task cannot tell a partner that is elsewhere from one that does not exist.
          zh: task 分不清匹配的行是在别处，还是根本不存在。
      - id: slow
        text:
          en: The right rows, but more slowly
          zh: 结果正确，只是更慢
        feedback:
          en: A join never asks another task for a row. What is not in its partition is not found.
          zh: 连接从不向别的 task 要数据，不在自己分区里的行就是找不到。
      - id: error
        text:
          en: An error about a missing key
          zh: 报错说找不到键
        feedback:
          en: A row without a partner is normal in a join. It is just left out.
          zh: 在连接里，某一行没有匹配是很正常的事，略过它就是了。
      - id: repeated
        text:
          en: Each row once for every task
          zh: 每个 task 都把结果重复一遍
        feedback:
          en: Each row is still in just one task, so no pair can be made twice.
          zh: 每一行仍然只在一个 task 里，同一对不可能生成两次。
