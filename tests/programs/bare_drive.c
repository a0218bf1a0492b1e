/* Loaded with LD_PRELOAD, this imitates a drive such as exFAT that belongs to someone else. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static int refuse(void) {
    errno = EPERM;
    return -1;
}

/* It can also imitate another run, which finishes just as this one makes a backup. */
int link(void) {
    const char* name = getenv("ANOTHER_RUN_WRITES");
    FILE* file = name != NULL ? fopen(name, "a") : NULL;
    if (file != NULL) fclose(file);
    return refuse();
}
int fchmod(void) {
    return refuse();
}
int fchown(void) {
    return refuse();
}
