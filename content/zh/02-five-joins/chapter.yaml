title: 五种连接
