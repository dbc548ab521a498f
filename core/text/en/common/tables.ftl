## The names of a group's tables

table-mark-red = 🔴
table-mark-blue = 🔵
table-mark-green = 🟢
table-red = { table-mark-red } Red table
table-blue = { table-mark-blue } Blue table
table-green = { table-mark-green } Green table
