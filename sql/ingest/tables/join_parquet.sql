-- Writes the rows of the Parquet $files, in their order and with their $hive
-- partitions, to the file $joined. Returns how many each has.
copy (
    from read_parquet(
        $files, hive_partitioning = $hive, hive_types_autocast = false
    )
) to $joined (format parquet, compression uncompressed);

select file_name, num_rows from parquet_file_metadata($files);
