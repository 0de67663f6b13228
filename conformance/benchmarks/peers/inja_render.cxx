// inja_render TEMPLATE VARIABLES.json. The benchmark compiles this itself, when it finds inja.

#include <inja/inja.hpp>
#include <iostream>

int main(int count, char** arguments) {
    if (count != 3) return 2;
    inja::Environment environment;
    environment.set_trim_blocks(true);
    std::cout << environment.render_file_with_json_file(arguments[1], arguments[2]);
}
