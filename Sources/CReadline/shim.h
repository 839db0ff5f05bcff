// readline.h uses FILE without including stdio.h.
#include <stdio.h>
#include <wchar.h>

#include <readline/history.h>
#include <readline/readline.h>

// glibc declares it only under _XOPEN_SOURCE, which Swift's own C module is built without.
extern int wcwidth(wchar_t);
