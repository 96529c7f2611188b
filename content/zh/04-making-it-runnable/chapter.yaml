title: 让计划跑起来
