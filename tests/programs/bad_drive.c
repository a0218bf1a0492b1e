/* Loaded with LD_PRELOAD, this imitates a drive that has no hard links, and fails in other ways. */
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* It can also imitate another run, which finishes just as this one makes a backup. */
int link(const char* from, const char* to) {
    (void)from, (void)to;
    const char* name = getenv("ANOTHER_RUN_WRITES");
    FILE* file = name != NULL ? fopen(name, "a") : NULL;
    if (file != NULL) fclose(file);
    errno = EPERM;
    return -1;
}

/* The calls that REFUSED names do nothing. They fail with the number in ERROR, unless that is 0. */
static int isRefused(const char* call) {
    const char* calls = getenv("REFUSED");
    return calls != NULL && strstr(calls, call) != NULL;
}
static int refuse(void) {
    const char* number = getenv("ERROR");
    errno = number != NULL ? (int)strtol(number, NULL, 10) : EPERM;
    return errno != 0 ? -1 : 0;
}

/* With NFS4_LIST, results.jsonl has that list. Any other file's is "usual" until it is set, and
   again once its mode is set. */
static char newList[64] = "usual";
static int isNfs(const char* name) {
    return getenv("NFS4_LIST") != NULL && strcmp(name, "system.nfs4_acl") == 0;
}

int fchown(int fd, uid_t owner, gid_t group) {
    return isRefused("fchown") ? refuse() : (int)syscall(SYS_fchown, fd, owner, group);
}
int fchmod(int fd, mode_t mode) {
    if (isRefused("fchmod")) return refuse();
    snprintf(newList, sizeof newList, "usual");
    return (int)syscall(SYS_fchmod, fd, mode);
}
ssize_t getxattr(const char* path, const char* name, void* value, size_t size) {
    if (isRefused("getxattr")) return refuse();
    if (!isNfs(name)) return syscall(SYS_getxattr, path, name, value, size);
    const char* list = strcmp(path, "results.jsonl") == 0 ? getenv("NFS4_LIST") : newList;
    return snprintf(value, size, "%s", list);
}
int fsetxattr(int fd, const char* name, const void* value, size_t size, int flags) {
    if (isRefused("fsetxattr")) return refuse();
    if (!isNfs(name)) return (int)syscall(SYS_fsetxattr, fd, name, value, size, flags);
    snprintf(newList, sizeof newList, "%.*s", (int)size, (const char*)value);
    fprintf(stderr, "list set to %s\n", newList);
    return 0;
}
int fremovexattr(int fd, const char* name) {
    return isRefused("fremovexattr") ? refuse() : (int)syscall(SYS_fremovexattr, fd, name);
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
