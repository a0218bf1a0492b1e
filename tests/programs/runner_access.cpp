// Who may read or change the runner's files, on Linux.
#include <algorithm>
#include <cerrno>

#include "bad_drive.hpp"
#include "sandbox.hpp"

namespace {

bool canChangeUser(Sandbox& box) {
    if (box.run("setpriv --reuid=1 true").status == 0) return true;
    WARN("skipped: only root can act as two users");  // CTest looks for these words.
    return false;
}

// Replaces earlier results, which `prepare` has made, on a drive that refuses each call in turn
// with each error. The run must be refused just when the call is among those `needed`, and access
// must never change.
void checkEachRefusal(const std::string& prepare, const std::set<std::string>& needed,
                      const std::string& settings = "") {
    for (const std::string call : {"getxattr", "fsetxattr", "fremovexattr", "fchmod", "fchown",
                                   "fsetxattr,fremovexattr,fchmod,fchown"}) {
        // A list that can never be read cannot be kept.
        if (call == "getxattr" && needed.contains("fsetxattr")) continue;
        const bool mustRefuse =
            std::any_of(needed.begin(), needed.end(),
                        [&](const std::string& name) { return countOf(call, name) > 0; });
        // With 0, the drive ignores the call and reports success.
        for (const int error : {EPERM, EACCES, EIO, ENOTSUP, ENOSYS, EINVAL, EROFS, 0}) {
            CAPTURE(prepare, settings, call, error);
            Sandbox box;
            const Run before = box.run("umask 022; " + prepare + " && getfacl results.jsonl");
            REQUIRE(before.status == 0);
            const Run run = box.run("umask 022; " + settings + " REFUSED=" + call +
                                    " ERROR=" + std::to_string(error) + ' ' + onBadDrive +
                                    "ttt-file-runner -q sample.txt");
            CHECK(run.status == (mustRefuse ? 2 : 0));
            CHECK(countOf(run.err, "who may read or change it") == (mustRefuse ? 1 : 0));
            CHECK(box.read("results.jsonl") == (mustRefuse ? "" : sampleResults));
            CHECK(box.run("getfacl results.jsonl").out == before.out);
            CHECK(box.files() == std::set<std::string>{"results.jsonl", "sample.txt"});
        }
    }
}

const std::string makeResults = "touch results.jsonl";
const std::string shareFolder = "setfacl -d -m u:1002:rw .";

}  // namespace

TEST_CASE("a refused call stops no run if a new file has the same access without it") {
    checkEachRefusal(makeResults, {});
    checkEachRefusal(makeResults + "; chmod 600 results.jsonl", {});
    checkEachRefusal(makeResults + "; chmod 640 results.jsonl", {});
    checkEachRefusal(makeResults, {}, "NFS4_LIST=usual");
}

TEST_CASE("a refused call stops the run if access would change without it") {
    checkEachRefusal(makeResults + "; chmod 664 results.jsonl", {"fchmod"});
    checkEachRefusal(makeResults + "; setfacl -m u:1001:rw results.jsonl", {"fsetxattr"});
    checkEachRefusal(makeResults + "; " + shareFolder, {"fremovexattr", "fchmod"});
    checkEachRefusal(makeResults, {"fsetxattr"}, "NFS4_LIST=A::ada:r");
}

TEST_CASE("a refused change of group stops the run only if the group matters", "[root]") {
    if (Sandbox box; !canChangeUser(box)) return;
    checkEachRefusal(makeResults + "; chgrp 2000 results.jsonl; chmod 640 results.jsonl",
                     {"fchown", "fchmod"});
    checkEachRefusal("chgrp 2000 .; chmod g+s .; " + makeResults + "; chmod 640 results.jsonl", {});
}

TEST_CASE("a list that came from the folder needs no call") {
    Sandbox box;
    const std::string list = "; getfacl results.jsonl";
    const std::string before = box.run(shareFolder + "; " + makeResults + list).out;
    REQUIRE(hasInOrder(before, {"user:1002:rw-"}));
    const Run run = box.run("REFUSED=fsetxattr,fremovexattr,fchmod,fchown " + onBadDrive +
                            "ttt-file-runner -q sample.txt >&2" + list);
    CHECK((run.out == before && box.read("results.jsonl") == sampleResults));
}

TEST_CASE("a replacement on NFSv4 gets the earlier file's list") {
    Sandbox box;
    const Run run = box.run(makeResults + "; NFS4_LIST=A::ada:r " + onBadDrive +
                            "ttt-file-runner -q sample.txt");
    CHECK((run.status == 0 && run.err == "list set to A::ada:r\n"));
}

TEST_CASE("a replacement has the earlier file's access control list, and not its folder's") {
    Sandbox box;
    REQUIRE(box.run("touch private shared; chmod 640 private; chmod 600 shared; "
                    "setfacl -m u:1001:rw shared && setfacl -d -m u:1002:rw .")
                .status == 0);
    const std::string before = box.run("getfacl private shared").out;
    CHECK(box.run("ttt-file-runner sample.txt -o private --summary shared").status == 0);
    CHECK(box.run("getfacl private shared").out == before);
}

TEST_CASE("a colleague's file is replaced only if the same people can use it then", "[root]") {
    Sandbox box;
    if (!canChangeUser(box)) return;
    const auto replace = [&](const std::string& before, const std::string& groups) {
        const Run run = box.run(
            "chmod 777 . ..; rm -f results.jsonl*; touch results.jsonl; chown 1001:2000 "
            "results.jsonl; " +
            before + " results.jsonl; setpriv --reuid=1002 --regid=1002 --groups=" + groups +
            // The new user may not be able to reach the build folder, so it keeps the right to
            // read.
            " --inh-caps=+dac_read_search --ambient-caps=+dac_read_search "
            "ttt-file-runner --quiet sample.txt >&2; echo $? $(stat -c '%a %u %g %s' "
            "results.jsonl)");
        CHECK(box.files() == std::set<std::string>{"results.jsonl", "sample.txt"});
        CHECK(countOf(run.err, "write to another name") == (run.out[0] == '2' ? 1 : 0));
        return run.out;
    };
    CHECK(replace("chmod 660", "2000") == "0 660 1002 2000 52\n");
    CHECK(replace("chmod 666", "3000") == "0 666 1002 1002 52\n");
    CHECK(replace("chmod 662", "3000") == "2 662 1001 2000 0\n");
    const std::string share = "setfacl -m u::rw,u:1002:rw,o::-,";
    CHECK(replace(share + "g::r", "3000") == "2 660 1001 2000 0\n");
    CHECK(replace(share + "g::r", "2000") == "0 660 1002 2000 52\n");
    CHECK(replace(share + "g::-", "2000") == "2 660 1001 2000 0\n");
    CHECK(replace(share + "g::-,u:1001:r", "2000") == "0 660 1002 2000 52\n");
}

TEST_CASE("a folder that cannot be listed or entered has one row with the cause", "[root]") {
    Sandbox box;
    if (!canChangeUser(box)) return;
    const Run run = box.run(
        "mkdir -p class/ada class/ben/in; cp sample.txt class; cp sample.txt class/ben; "
        "chmod 100 class/ada; chmod 400 class/ben; setpriv "
        "--bounding-set=-dac_override,-dac_read_search "
        "ttt-file-runner class --summary -");
    CHECK((run.status == 1 && countOf(run.out, "\n") == 4));
    CHECK(hasInOrder(run.out, {"cannot read class/ada: Permission denied",
                               "cannot read class/ben: Permission denied", "class/sample.txt,2"}));
}
