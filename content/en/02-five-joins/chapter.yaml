title: Five joins
