title: 实战
