title: 从查询到计划
