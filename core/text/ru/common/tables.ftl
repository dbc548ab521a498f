## The names of a group's tables

table-mark-red = 🔴
table-mark-blue = 🔵
table-mark-green = 🟢
table-red = { table-mark-red } Красный стол
table-blue = { table-mark-blue } Синий стол
table-green = { table-mark-green } Зелёный стол
