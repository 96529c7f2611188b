title: 连接
