# The id names this course in learners' saved progress. Keep it once you have published.
id: COURSE_ID
title: My Spark course
# Folders of content/. The first is served at the site's root.
locales: [en]
# The file in content/catalogs/ whose tables a query sees, unless its lesson names another.
catalog: store
