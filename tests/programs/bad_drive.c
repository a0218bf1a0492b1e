/* Loaded with LD_PRELOAD, this imitates a drive such as exFAT that belongs to someone else. */
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int refuse(void) {
    errno = EPERM;
    return -1;
}

/* It can also imitate another run, which finishes just as this one makes a backup. */
int link(const char* from, const char* to) {
    (void)from, (void)to;
    const char* name = getenv("ANOTHER_RUN_WRITES");
    FILE* file = name != NULL ? fopen(name, "a") : NULL;
    if (file != NULL) fclose(file);
    return refuse();
}
int fchmod(void) {
    if (getenv("NFS4_LIST") != NULL) fputs("mode set\n", stderr);
    return refuse();
}
int fchown(int fd, uid_t owner, gid_t group) {
    (void)fd, (void)owner, (void)group;
    return refuse();
}

/* With NFS4_LIST, each file has that list, and setting one is reported on standard error. */
ssize_t getxattr(const char* path, const char* name, void* value, size_t size) {
    const char* list = getenv("NFS4_LIST");
    if (list == NULL || strcmp(name, "system.nfs4_acl") != 0)
        return syscall(SYS_getxattr, path, name, value, size);
    return snprintf(value, size, "%s", list);
}
int fsetxattr(int fd, const char* name, const void* value, size_t size, int flags) {
    if (strcmp(name, "system.nfs4_acl") != 0)
        return (int)syscall(SYS_fsetxattr, fd, name, value, size, flags);
    fprintf(stderr, "list set to %.*s\n", (int)size, (const char*)value);
    return 0;
}

/* The file or folder whose name is in FAILING gives an error in place of its end. */
static int failsAtEnd(int descriptor) {
    const char* name = getenv("FAILING");
    char opened[32];
    char target[4096] = {0};
    snprintf(opened, sizeof opened, "/proc/self/fd/%d", descriptor);
    if (name == NULL || readlink(opened, target, sizeof target - 1) < 0) return 0;
    const char* slash = strrchr(target, '/');
    if (slash == NULL || strcmp(slash + 1, name) != 0) return 0;
    errno = EIO;
    return 1;
}

ssize_t read(int fd, void* buf, size_t nbytes) {
    const ssize_t size = syscall(SYS_read, fd, buf, nbytes);
    return size == 0 && failsAtEnd(fd) ? -1 : size;
}

struct dirent* readdir(DIR* dirp) {
    struct dirent* (*real)(DIR*) = NULL;
    *(void**)&real = dlsym(RTLD_NEXT, "readdir");
    struct dirent* entry = real(dirp);
    if (entry == NULL) failsAtEnd(dirfd(dirp));
    return entry;
}
