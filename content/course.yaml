id: planlab
title: Planlab
description: Learn how Spark SQL turns a query into a physical plan, with a live planner in every lesson.
locales: [en, zh]
catalog: shop
