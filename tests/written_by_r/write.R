# Writes the tables in this folder: Rscript write.R
events <- data.frame(
  size = c(1e5, NA, 0.25, -Inf), n = c(1L, 2L, NA, 4L), good = c(TRUE, FALSE, NA, TRUE),
  kind = c("gamma", "cosmic ray", NA, "gamma"), row.names = c(7, 3, 12, 5)
)
write.table(events, "table.txt")
write.table(events, "table_tabs.txt", sep = "\t")
write.table(events, "table_no_row_names.txt", row.names = FALSE)
write.table(events["size"], "table_one_column.txt")
write.table(events[1:3], "table_no_quotes.txt", quote = FALSE)
write.csv(events, "csv.csv")
write.csv2(events, "csv2.csv")
