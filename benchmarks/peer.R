# Usage: Rscript peer.R EXPRESSION NAME:ROWS...   Writes the median seconds, then the value, to out.bin.
arguments <- commandArgs(trailingOnly = TRUE)
for (shape in strsplit(arguments[-1], ":")) {
  path <- paste0(shape[1], ".bin")
  assign(shape[1], drop(matrix(readBin(path, "double", file.size(path) / 8), as.integer(shape[2]))))
}
call <- parse(text = arguments[1])
for (package in intersect(c("nlme", "quantreg"), all.names(call))) loadNamespace(package)
times <- numeric()
while (sum(times) < 1 && length(times) < 25) {
  start <- Sys.time()
  value <- suppressWarnings(eval(call))
  times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
}
writeBin(c(median(times), as.numeric(value)), "out.bin")
