title: In practice
