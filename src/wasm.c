// What only the WebAssembly build needs.
#include "carom.h"

#ifdef __EMSCRIPTEN__
// Emscripten would import this from JavaScript. Defining it leaves the module with no imports.
void emscripten_notify_memory_growth(int memory_index) {
    (void)memory_index;
}
#endif
