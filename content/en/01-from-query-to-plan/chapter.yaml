title: From query to plan
