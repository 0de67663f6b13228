/* Its table has no content in the file. */
#include <plugin_host/abi.h>

PH_EXPORT ph_table_header FilterModule;

__attribute__((constructor)) static void fill(void) {
    FilterModule = (ph_table_header)PH_TABLE_HEADER(0);
}
