title: First steps
