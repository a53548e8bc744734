frozenAt: 1798201237944
shown:
  status:
    tasks:
      - id: branch-died
        goal: |-
          died

          You are in a worktree of your own, on the branch ouroboros/died. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] died: <summary>`.
        role: developer
        status: paused
        reason: its supervisor is gone
        iteration: 0
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/died
        createdAt: 2026-12-25T12:20:36.198Z
        updatedAt: 2026-12-25T12:20:36.324Z
        next: ouroboros branch run died
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: 85792ad9e94f9c442e37c91fc796116201601ebc
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-died/logs/1798201236280-16624-test.log
        review: null
        findings: []
        completedTree: null
      - id: branch-done
        goal: |-
          done

          You are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree f476c4, 1 file, 1 min)'
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/done
        createdAt: 2026-12-25T12:20:35.052Z
        updatedAt: 2026-12-25T12:20:35.722Z
        next: ouroboros log branch-done
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log
        review:
          verdict: approved
          tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
        findings: []
        completedTree: f476c43e8560306dc41724bfd4a99a3af694c1f5
      - id: branch-failed
        goal: |-
          failed

          You are in a worktree of your own, on the branch ouroboros/failed. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] failed: <summary>`.
        role: developer
        status: blocked
        reason: no access
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/failed
        createdAt: 2026-12-25T12:20:32.945Z
        updatedAt: 2026-12-25T12:20:33.232Z
        next: ouroboros branch run failed
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            tree: 555edd3245009895ded89e7c467b5c0c4b963be5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-failed/logs/1798201233030-15906-test.log
        review: null
        findings: []
        completedTree: null
      - id: branch-ready
        goal: |-
          ready

          You are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree 73cd04, 2 files, 1 min)'
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/ready
        createdAt: 2026-12-25T12:20:31.952Z
        updatedAt: 2026-12-25T12:20:32.541Z
        next: ouroboros log branch-ready
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log
        review:
          verdict: approved
          tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
        findings: []
        completedTree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
      - id: branch-conflict
        goal: |-
          conflict

          You are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree a1f356, 3 files, 1 min)'
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/conflict
        createdAt: 2026-12-25T12:20:30.567Z
        updatedAt: 2026-12-25T12:20:31.398Z
        next: ouroboros log branch-conflict
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: a1f356a307a346311fdb2f18eda97da3fe248e22
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log
        review:
          verdict: approved
          tree: a1f356a307a346311fdb2f18eda97da3fe248e22
        findings: []
        completedTree: a1f356a307a346311fdb2f18eda97da3fe248e22
      - id: branch-merged
        goal: |-
          merged

          You are in a worktree of your own, on the branch ouroboros/merged. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] merged: <summary>`.
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree b33c87, 2 files, 1 min)'
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/merged
        createdAt: 2026-12-25T12:20:29.371Z
        updatedAt: 2026-12-25T12:20:30.085Z
        next: ouroboros log branch-merged
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log
        review:
          verdict: approved
          tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
        findings: []
        completedTree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
    problems: []
    branch_plans:
      - slug: merged
        branch: ouroboros/merged
        status: merged
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: merged
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66739"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/merged
        task: branch-merged
        verified_commit: a9301ed920423592529b72a2dc33022c2bec0cc5
        merge_commit: 7c0712dc2fa0533d0458eb414c078ba417b83b80
      - slug: conflict
        branch: ouroboros/conflict
        status: conflict
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: conflict
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66860"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/conflict
        task: branch-conflict
        verified_commit: 8fe354580e3cc3d12a7a14839728d3cd9e35f4de
        reason: it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict
        tried: 0fa4752dce2f946a51a8354eac7724b8a78dda62 8fe354580e3cc3d12a7a14839728d3cd9e35f4de
      - slug: ready
        branch: ouroboros/ready
        status: ready
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: ready
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66997"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/ready
        task: branch-ready
        verified_commit: 7f701f94bedebe3413e3872bc5c4665aab13a9ee
      - slug: failed
        branch: ouroboros/failed
        status: failed
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: failed
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "67103"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/failed
        task: branch-failed
        reason: "its task branch-failed is blocked: no access"
      - slug: done
        branch: ouroboros/done
        status: ready
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: done
        base: main
        base_commit: 0fa4752dce2f946a51a8354eac7724b8a78dda62
        session: null
        pid_started: "67316"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/done
        task: branch-done
        verified_commit: bf487830c9293e687cc481f3f8eff4e08065d9a3
      - slug: died
        branch: ouroboros/died
        status: failed
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: died
        base: main
        base_commit: 0fa4752dce2f946a51a8354eac7724b8a78dda62
        session: null
        pid_started: "67423"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/died
        task: branch-died
        reason: the worker died without a marker
      - slug: pending
        branch: ouroboros/pending
        status: pending
        pid: null
        created_at: 2026-12-25
        iteration: 1
        finding: pending
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
  log branch-died:
    id: branch-died
    status: paused
    events:
      - at: 2026-12-25T12:20:36.203Z
        type: started
        text: 'Task branch-died. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 85792ad9e94f9c442e37c91fc796116201601ebc
  log branch-done:
    id: branch-done
    status: complete
    events:
      - at: 2026-12-25T12:20:35.055Z
        type: started
        text: 'Task branch-done. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 85792ad9e94f9c442e37c91fc796116201601ebc
      - at: 2026-12-25T12:20:35.623Z
        type: review
        text: Review approved
        tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
      - at: 2026-12-25T12:20:35.708Z
        type: complete
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree f476c4, 1 file, 1 min). Next: ouroboros log branch-done'
        iteration: 1
        tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 13
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log
        findings: []
  log branch-failed:
    id: branch-failed
    status: blocked
    events:
      - at: 2026-12-25T12:20:32.949Z
        type: started
        text: 'Task branch-failed. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:33.212Z
        type: blocked
        text: "Blocked: no access. Next: ouroboros branch run failed"
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
        findings: []
  log branch-ready:
    id: branch-ready
    status: complete
    events:
      - at: 2026-12-25T12:20:31.958Z
        type: started
        text: 'Task branch-ready. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:32.449Z
        type: review
        text: Review approved
        tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
      - at: 2026-12-25T12:20:32.519Z
        type: complete
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree 73cd04, 2 files, 1 min). Next: ouroboros log branch-ready'
        iteration: 1
        tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 16
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log
        findings: []
  log branch-conflict:
    id: branch-conflict
    status: complete
    events:
      - at: 2026-12-25T12:20:30.574Z
        type: started
        text: 'Task branch-conflict. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:31.237Z
        type: review
        text: Review approved
        tree: a1f356a307a346311fdb2f18eda97da3fe248e22
      - at: 2026-12-25T12:20:31.348Z
        type: complete
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree a1f356, 3 files, 1 min). Next: ouroboros log branch-conflict'
        iteration: 1
        tree: a1f356a307a346311fdb2f18eda97da3fe248e22
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 11
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log
        findings: []
  log branch-merged:
    id: branch-merged
    status: complete
    events:
      - at: 2026-12-25T12:20:29.378Z
        type: started
        text: 'Task branch-merged. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:29.979Z
        type: review
        text: Review approved
        tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
      - at: 2026-12-25T12:20:30.062Z
        type: complete
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree b33c87, 2 files, 1 min). Next: ouroboros log branch-merged'
        iteration: 1
        tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 16
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log
        findings: []
  state get:
    version: 1
    branch_candidates: []
    findings:
      enhancement_opportunities:
        - "[RESOLVED:branch-merged] merged"
        - "[DEFERRED:branch-pending] conflict"
        - "[DEFERRED:branch-pending] ready"
        - "[DEFERRED:branch-failed] failed"
        - "[DEFERRED:branch-pending] done"
        - "[DEFERRED:branch-pending] died"
        - "[DEFERRED:branch-pending] pending"
    branch_plans:
      - slug: merged
        branch: ouroboros/merged
        status: merged
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: merged
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66739"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/merged
        task: branch-merged
        verified_commit: a9301ed920423592529b72a2dc33022c2bec0cc5
        merge_commit: 7c0712dc2fa0533d0458eb414c078ba417b83b80
      - slug: conflict
        branch: ouroboros/conflict
        status: conflict
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: conflict
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66860"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/conflict
        task: branch-conflict
        verified_commit: 8fe354580e3cc3d12a7a14839728d3cd9e35f4de
        reason: it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict
        tried: 0fa4752dce2f946a51a8354eac7724b8a78dda62 8fe354580e3cc3d12a7a14839728d3cd9e35f4de
      - slug: ready
        branch: ouroboros/ready
        status: ready
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: ready
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "66997"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/ready
        task: branch-ready
        verified_commit: 7f701f94bedebe3413e3872bc5c4665aab13a9ee
      - slug: failed
        branch: ouroboros/failed
        status: failed
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: failed
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
        pid_started: "67103"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/failed
        task: branch-failed
        reason: "its task branch-failed is blocked: no access"
      - slug: done
        branch: ouroboros/done
        status: in-progress
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: done
        base: main
        base_commit: 0fa4752dce2f946a51a8354eac7724b8a78dda62
        session: null
        pid_started: "67316"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/done
        task: branch-done
        verified_commit: bf487830c9293e687cc481f3f8eff4e08065d9a3
      - slug: died
        branch: ouroboros/died
        status: in-progress
        pid: 99999999
        created_at: 2026-12-25
        iteration: 1
        finding: died
        base: main
        base_commit: 0fa4752dce2f946a51a8354eac7724b8a78dda62
        session: null
        pid_started: "67423"
        pid_namespace: PID_NAMESPACE
        worktree: /SCRATCH/worktrees/died
        task: branch-died
      - slug: pending
        branch: ouroboros/pending
        status: pending
        pid: null
        created_at: 2026-12-25
        iteration: 1
        finding: pending
        base: main
        base_commit: d775207c51f21a12ea09a36747163ffbb642dd72
        session: null
    current_iteration:
      enhancements:
        - "skills/branch/SKILL.md: wrote the plan merged, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan conflict, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan ready, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan failed, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan done, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan died, which awaits the user"
        - "skills/branch/SKILL.md: wrote the plan pending, which awaits the user"
        - "skills/branch/SKILL.md: merged — merged into main as 7c0712d."
        - "skills/branch/SKILL.md: conflict could not be merged yet"
        - "skills/branch/SKILL.md: ready is ready for review"
        - "skills/branch/SKILL.md: failed failed, and its finding is deferred"
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/checks.json: |
    {
      "version": 1,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 10,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/logs/1798201233616-16041-test.log",
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb"
        }
      ]
    }
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:29.385Z","type":"started","text":"Task branch-merged. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"branch-merged","status":"active"}
    {"timestamp":"2026-12-25T12:20:29.982Z","type":"review","text":"Review approved","tree":"b33c87d86a9ec89433d8acadd4adbe3a17c87fdb","taskId":"branch-merged","status":"active"}
    {"timestamp":"2026-12-25T12:20:30.065Z","type":"complete","text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree b33c87, 2 files, 1 min). Next: ouroboros log branch-merged","iteration":1,"tree":"b33c87d86a9ec89433d8acadd4adbe3a17c87fdb","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":16,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log"}],"findings":[],"taskId":"branch-merged","status":"complete"}
    {"timestamp":"2026-12-25T12:20:30.582Z","type":"started","text":"Task branch-conflict. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"branch-conflict","status":"active"}
    {"timestamp":"2026-12-25T12:20:31.241Z","type":"review","text":"Review approved","tree":"a1f356a307a346311fdb2f18eda97da3fe248e22","taskId":"branch-conflict","status":"active"}
    {"timestamp":"2026-12-25T12:20:31.361Z","type":"complete","text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree a1f356, 3 files, 1 min). Next: ouroboros log branch-conflict","iteration":1,"tree":"a1f356a307a346311fdb2f18eda97da3fe248e22","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":11,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log"}],"findings":[],"taskId":"branch-conflict","status":"complete"}
    {"timestamp":"2026-12-25T12:20:31.967Z","type":"started","text":"Task branch-ready. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"branch-ready","status":"active"}
    {"timestamp":"2026-12-25T12:20:32.457Z","type":"review","text":"Review approved","tree":"73cd0413ab5ded9740f847e22002ad5d0c3b23b5","taskId":"branch-ready","status":"active"}
    {"timestamp":"2026-12-25T12:20:32.528Z","type":"complete","text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 73cd04, 2 files, 1 min). Next: ouroboros log branch-ready","iteration":1,"tree":"73cd0413ab5ded9740f847e22002ad5d0c3b23b5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":16,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log"}],"findings":[],"taskId":"branch-ready","status":"complete"}
    {"timestamp":"2026-12-25T12:20:32.958Z","type":"started","text":"Task branch-failed. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"branch-failed","status":"active"}
    {"timestamp":"2026-12-25T12:20:33.215Z","type":"blocked","text":"Blocked: no access. Next: ouroboros branch run failed","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"findings":[],"taskId":"branch-failed","status":"blocked"}
    {"timestamp":"2026-12-25T12:20:35.058Z","type":"started","text":"Task branch-done. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"85792ad9e94f9c442e37c91fc796116201601ebc","taskId":"branch-done","status":"active"}
    {"timestamp":"2026-12-25T12:20:35.628Z","type":"review","text":"Review approved","tree":"f476c43e8560306dc41724bfd4a99a3af694c1f5","taskId":"branch-done","status":"active"}
    {"timestamp":"2026-12-25T12:20:35.711Z","type":"complete","text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree f476c4, 1 file, 1 min). Next: ouroboros log branch-done","iteration":1,"tree":"f476c43e8560306dc41724bfd4a99a3af694c1f5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":13,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log"}],"findings":[],"taskId":"branch-done","status":"complete"}
    {"timestamp":"2026-12-25T12:20:36.214Z","type":"started","text":"Task branch-died. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"85792ad9e94f9c442e37c91fc796116201601ebc","taskId":"branch-died","status":"active"}
  my project/.git/ouroboros/logs/1798201233616-16041-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/sessions/unowned.branch-died: branch-died
  my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230667-15355-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-conflict/task.json: |
    {
      "version": 1,
      "id": "branch-conflict",
      "goal": "conflict\n\nYou are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.",
      "role": "developer",
      "status": "complete",
      "reason": "grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree a1f356, 3 files, 1 min)",
      "createdAt": "2026-12-25T12:20:30.567Z",
      "updatedAt": "2026-12-25T12:20:31.398Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/worktrees/conflict",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
        "branch": "ouroboros/conflict"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 774,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 25,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230667-15355-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 11,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log",
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [
        {
          "verdict": "approved",
          "report": "",
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "moved": []
        }
      ],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {
        "agent-launched-1798201231047": {
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "rejectionsSeen": 0,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "97d170e1550eee4afc0af065b78cda302a97674c"
        }
      },
      "completedTree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
      "attempts": [
        {
          "output": "IMPLEMENTATION_COMPLETE\n",
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "changed": true,
          "usedTools": true,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
        "toolCalls": 0,
        "scratchpad": "d367fad59ea4de504b587f4030a5fc00e4fd79f9"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:30.574Z",
          "type": "started",
          "text": "Task branch-conflict. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:31.237Z",
          "type": "review",
          "text": "Review approved",
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22"
        },
        {
          "at": "2026-12-25T12:20:31.348Z",
          "type": "complete",
          "text": "Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree a1f356, 3 files, 1 min). Next: ouroboros log branch-conflict",
          "iteration": 1,
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 11,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798201230958-15355-test.log"
            }
          ],
          "findings": []
        }
      ],
      "launcher": "sh"
    }
  my project/.git/ouroboros/tasks/branch-died/logs/1798201236280-16624-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-died/task.json: |
    {
      "version": 1,
      "id": "branch-died",
      "goal": "died\n\nYou are in a worktree of your own, on the branch ouroboros/died. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] died: <summary>`.",
      "role": "developer",
      "status": "active",
      "reason": null,
      "createdAt": "2026-12-25T12:20:36.198Z",
      "updatedAt": "2026-12-25T12:20:36.324Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": {
        "pid": 99999999,
        "started": "67423",
        "namespace": "PID_NAMESPACE"
      },
      "root": "/SCRATCH/worktrees/died",
      "inMainCheckout": false,
      "start": {
        "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
        "commit": "0fa4752dce2f946a51a8354eac7724b8a78dda62",
        "branch": "ouroboros/died"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 0,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 0,
        "since": {
          "wall": WALL_CLOCK,
          "steady": STEADY_CLOCK
        }
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 12,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-died/logs/1798201236280-16624-test.log",
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
      "completedTree": null,
      "attempts": [],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
        "toolCalls": 0,
        "scratchpad": "835a1755445363d4254843879e177fd1f4d1b938"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:36.203Z",
          "type": "started",
          "text": "Task branch-died. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        }
      ],
      "launcher": "sh"
    }
  my project/.git/ouroboros/tasks/branch-done/logs/1798201235097-16387-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-done/task.json: |
    {
      "version": 1,
      "id": "branch-done",
      "goal": "done\n\nYou are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.",
      "role": "developer",
      "status": "complete",
      "reason": "grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree f476c4, 1 file, 1 min)",
      "createdAt": "2026-12-25T12:20:35.052Z",
      "updatedAt": "2026-12-25T12:20:35.722Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/worktrees/done",
      "inMainCheckout": false,
      "start": {
        "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
        "commit": "0fa4752dce2f946a51a8354eac7724b8a78dda62",
        "branch": "ouroboros/done"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 652,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 10,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235097-16387-test.log",
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 13,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log",
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [
        {
          "verdict": "approved",
          "report": "",
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "moved": []
        }
      ],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {
        "agent-launched-1798201235435": {
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "rejectionsSeen": 0,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "97d170e1550eee4afc0af065b78cda302a97674c"
        }
      },
      "completedTree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
      "attempts": [
        {
          "output": "IMPLEMENTATION_COMPLETE\n",
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "changed": true,
          "usedTools": true,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
        "toolCalls": 0,
        "scratchpad": "2259d73d6cc842ff5b8c68ee2658366aee664a6e"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:35.055Z",
          "type": "started",
          "text": "Task branch-done. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        },
        {
          "at": "2026-12-25T12:20:35.623Z",
          "type": "review",
          "text": "Review approved",
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5"
        },
        {
          "at": "2026-12-25T12:20:35.708Z",
          "type": "complete",
          "text": "Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree f476c4, 1 file, 1 min). Next: ouroboros log branch-done",
          "iteration": 1,
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 13,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798201235346-16387-test.log"
            }
          ],
          "findings": []
        }
      ],
      "launcher": "sh"
    }
  my project/.git/ouroboros/tasks/branch-failed/logs/1798201233030-15906-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-failed/task.json: |
    {
      "version": 1,
      "id": "branch-failed",
      "goal": "failed\n\nYou are in a worktree of your own, on the branch ouroboros/failed. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] failed: <summary>`.",
      "role": "developer",
      "status": "blocked",
      "reason": "no access",
      "createdAt": "2026-12-25T12:20:32.945Z",
      "updatedAt": "2026-12-25T12:20:33.232Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/worktrees/failed",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
        "branch": "ouroboros/failed"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 262,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 12,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-failed/logs/1798201233030-15906-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
      "completedTree": null,
      "attempts": [
        {
          "output": "BLOCKED: no access\n",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "changed": false,
          "usedTools": true,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "toolCalls": 0,
        "scratchpad": "e0b4f8a33a0ba7ac06990eb6256cd4272deeb8d3"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:32.949Z",
          "type": "started",
          "text": "Task branch-failed. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:33.212Z",
          "type": "blocked",
          "text": "Blocked: no access. Next: ouroboros branch run failed",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [],
          "findings": []
        }
      ],
      "launcher": "sh"
    }
  my project/.git/ouroboros/tasks/branch-merged/logs/1798201229467-15100-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-merged/task.json: |
    {
      "version": 1,
      "id": "branch-merged",
      "goal": "merged\n\nYou are in a worktree of your own, on the branch ouroboros/merged. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] merged: <summary>`.",
      "role": "developer",
      "status": "complete",
      "reason": "grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree b33c87, 2 files, 1 min)",
      "createdAt": "2026-12-25T12:20:29.371Z",
      "updatedAt": "2026-12-25T12:20:30.085Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/worktrees/merged",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
        "branch": "ouroboros/merged"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 683,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 17,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229467-15100-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 16,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log",
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [
        {
          "verdict": "approved",
          "report": "",
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "moved": []
        }
      ],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {
        "agent-launched-1798201229788": {
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "rejectionsSeen": 0,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "97d170e1550eee4afc0af065b78cda302a97674c"
        }
      },
      "completedTree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
      "attempts": [
        {
          "output": "IMPLEMENTATION_COMPLETE\n",
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "changed": true,
          "usedTools": true,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
        "toolCalls": 0,
        "scratchpad": "29bca3ec8c1baa20c07674d04519262a7596af98"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:29.378Z",
          "type": "started",
          "text": "Task branch-merged. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:29.979Z",
          "type": "review",
          "text": "Review approved",
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb"
        },
        {
          "at": "2026-12-25T12:20:30.062Z",
          "type": "complete",
          "text": "Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree b33c87, 2 files, 1 min). Next: ouroboros log branch-merged",
          "iteration": 1,
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 16,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798201229703-15100-test.log"
            }
          ],
          "findings": []
        }
      ],
      "launcher": "sh"
    }
  my project/.git/ouroboros/tasks/branch-ready/logs/1798201232042-15642-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-ready/task.json: |
    {
      "version": 1,
      "id": "branch-ready",
      "goal": "ready\n\nYou are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.",
      "role": "developer",
      "status": "complete",
      "reason": "grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 73cd04, 2 files, 1 min)",
      "createdAt": "2026-12-25T12:20:31.952Z",
      "updatedAt": "2026-12-25T12:20:32.541Z",
      "session": null,
      "host": "argv",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/worktrees/ready",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
        "branch": "ouroboros/ready"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 563,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 20,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232042-15642-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 16,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log",
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [
        {
          "verdict": "approved",
          "report": "",
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "moved": []
        }
      ],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {
        "agent-launched-1798201232279": {
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "rejectionsSeen": 0,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "97d170e1550eee4afc0af065b78cda302a97674c"
        }
      },
      "completedTree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
      "attempts": [
        {
          "output": "IMPLEMENTATION_COMPLETE\n",
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "changed": true,
          "usedTools": true,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
        "toolCalls": 0,
        "scratchpad": "a3153773d61b02f46132a000bfbee4708387cabb"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:31.958Z",
          "type": "started",
          "text": "Task branch-ready. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:32.449Z",
          "type": "review",
          "text": "Review approved",
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5"
        },
        {
          "at": "2026-12-25T12:20:32.519Z",
          "type": "complete",
          "text": "Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 73cd04, 2 files, 1 min). Next: ouroboros log branch-ready",
          "iteration": 1,
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 16,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798201232198-15642-test.log"
            }
          ],
          "findings": []
        }
      ],
      "launcher": "sh"
    }
  my project/.git/refs/heads/main: |
    0fa4752dce2f946a51a8354eac7724b8a78dda62
  my project/.git/refs/heads/ouroboros/conflict: |
    8fe354580e3cc3d12a7a14839728d3cd9e35f4de
  my project/.git/refs/heads/ouroboros/died: |
    0fa4752dce2f946a51a8354eac7724b8a78dda62
  my project/.git/refs/heads/ouroboros/done: |
    bf487830c9293e687cc481f3f8eff4e08065d9a3
  my project/.git/refs/heads/ouroboros/failed: |
    d775207c51f21a12ea09a36747163ffbb642dd72
  my project/.git/refs/heads/ouroboros/merged: |
    a9301ed920423592529b72a2dc33022c2bec0cc5
  my project/.git/refs/heads/ouroboros/ready: |
    7f701f94bedebe3413e3872bc5c4665aab13a9ee
  my project/.git/worktrees/conflict/HEAD: |
    ref: refs/heads/ouroboros/conflict
  my project/.git/worktrees/conflict/commondir: |
    ../..
  my project/.git/worktrees/conflict/gitdir: |
    /SCRATCH/worktrees/conflict/.git
  my project/.git/worktrees/died/HEAD: |
    ref: refs/heads/ouroboros/died
  my project/.git/worktrees/died/commondir: |
    ../..
  my project/.git/worktrees/died/gitdir: |
    /SCRATCH/worktrees/died/.git
  my project/.git/worktrees/done/HEAD: |
    ref: refs/heads/ouroboros/done
  my project/.git/worktrees/done/commondir: |
    ../..
  my project/.git/worktrees/done/gitdir: |
    /SCRATCH/worktrees/done/.git
  my project/.git/worktrees/failed/HEAD: |
    ref: refs/heads/ouroboros/failed
  my project/.git/worktrees/failed/commondir: |
    ../..
  my project/.git/worktrees/failed/gitdir: |
    /SCRATCH/worktrees/failed/.git
  my project/.git/worktrees/ready/HEAD: |
    ref: refs/heads/ouroboros/ready
  my project/.git/worktrees/ready/commondir: |
    ../..
  my project/.git/worktrees/ready/gitdir: |
    /SCRATCH/worktrees/ready/.git
  my project/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  my project/.ouroboros/branch-plans/conflict.done: |
    8fe354580e3cc3d12a7a14839728d3cd9e35f4de
  my project/.ouroboros/branch-plans/conflict.md: |
    # Branch Plan: conflict

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/conflict
    - status: conflict
    - trigger: none; queued on request

    ## Task Description
    conflict

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    conflict

    You are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/died.md: |
    # Branch Plan: died

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/died
    - status: in-progress
    - trigger: none; queued on request

    ## Task Description
    died

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    died

    You are in a worktree of your own, on the branch ouroboros/died. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] died: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/done.done: |
    bf487830c9293e687cc481f3f8eff4e08065d9a3
  my project/.ouroboros/branch-plans/done.md: |
    # Branch Plan: done

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/done
    - status: in-progress
    - trigger: none; queued on request

    ## Task Description
    done

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    done

    You are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/failed.error: |
    its task branch-failed is blocked: no access
  my project/.ouroboros/branch-plans/failed.md: |
    # Branch Plan: failed

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/failed
    - status: failed
    - trigger: none; queued on request

    ## Task Description
    failed

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    failed

    You are in a worktree of your own, on the branch ouroboros/failed. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] failed: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/merged.done: |
    a9301ed920423592529b72a2dc33022c2bec0cc5
  my project/.ouroboros/branch-plans/merged.md: |
    # Branch Plan: merged

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/merged
    - status: merged
    - trigger: none; queued on request

    ## Task Description
    merged

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    merged

    You are in a worktree of your own, on the branch ouroboros/merged. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] merged: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/pending.md: |
    # Branch Plan: pending

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/pending
    - status: pending
    - trigger: none; queued on request

    ## Task Description
    pending

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    pending

    You are in a worktree of your own, on the branch ouroboros/pending. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] pending: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/branch-plans/ready.done: |
    7f701f94bedebe3413e3872bc5c4665aab13a9ee
  my project/.ouroboros/branch-plans/ready.md: |
    # Branch Plan: ready

    - created_at: 2026-12-25
    - iteration: 1
    - branch_name: ouroboros/ready
    - status: ready
    - trigger: none; queued on request

    ## Task Description
    ready

    ## Files in Scope
    - (not listed): the worker finds them

    ## Estimated Scope
    - Files: unknown
    - Estimated lines changed: unknown

    ## Agent Prompt
    ready

    You are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.

    ## Completion Check
    These pass: `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`. The gate completes the task on the branch, and the checks run again on the merged result.

    ## Merge Strategy
    no-ff
  my project/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  my project/.ouroboros/state.json: |
    {
      "version": 1,
      "branch_candidates": [],
      "findings": {
        "enhancement_opportunities": [
          "[RESOLVED:branch-merged] merged",
          "[DEFERRED:branch-pending] conflict",
          "[DEFERRED:branch-pending] ready",
          "[DEFERRED:branch-failed] failed",
          "[DEFERRED:branch-pending] done",
          "[DEFERRED:branch-pending] died",
          "[DEFERRED:branch-pending] pending"
        ]
      },
      "branch_plans": [
        {
          "slug": "merged",
          "branch": "ouroboros/merged",
          "status": "merged",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "merged",
          "base": "main",
          "base_commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
          "session": null,
          "pid_started": "66739",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/merged",
          "task": "branch-merged",
          "verified_commit": "a9301ed920423592529b72a2dc33022c2bec0cc5",
          "merge_commit": "7c0712dc2fa0533d0458eb414c078ba417b83b80"
        },
        {
          "slug": "conflict",
          "branch": "ouroboros/conflict",
          "status": "conflict",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "conflict",
          "base": "main",
          "base_commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
          "session": null,
          "pid_started": "66860",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/conflict",
          "task": "branch-conflict",
          "verified_commit": "8fe354580e3cc3d12a7a14839728d3cd9e35f4de",
          "reason": "it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict",
          "tried": "0fa4752dce2f946a51a8354eac7724b8a78dda62 8fe354580e3cc3d12a7a14839728d3cd9e35f4de"
        },
        {
          "slug": "ready",
          "branch": "ouroboros/ready",
          "status": "ready",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "ready",
          "base": "main",
          "base_commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
          "session": null,
          "pid_started": "66997",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/ready",
          "task": "branch-ready",
          "verified_commit": "7f701f94bedebe3413e3872bc5c4665aab13a9ee"
        },
        {
          "slug": "failed",
          "branch": "ouroboros/failed",
          "status": "failed",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "failed",
          "base": "main",
          "base_commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
          "session": null,
          "pid_started": "67103",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/failed",
          "task": "branch-failed",
          "reason": "its task branch-failed is blocked: no access"
        },
        {
          "slug": "done",
          "branch": "ouroboros/done",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "done",
          "base": "main",
          "base_commit": "0fa4752dce2f946a51a8354eac7724b8a78dda62",
          "session": null,
          "pid_started": "67316",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/done",
          "task": "branch-done",
          "verified_commit": "bf487830c9293e687cc481f3f8eff4e08065d9a3"
        },
        {
          "slug": "died",
          "branch": "ouroboros/died",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "died",
          "base": "main",
          "base_commit": "0fa4752dce2f946a51a8354eac7724b8a78dda62",
          "session": null,
          "pid_started": "67423",
          "pid_namespace": "PID_NAMESPACE",
          "worktree": "/SCRATCH/worktrees/died",
          "task": "branch-died"
        },
        {
          "slug": "pending",
          "branch": "ouroboros/pending",
          "status": "pending",
          "pid": null,
          "created_at": "2026-12-25",
          "iteration": 1,
          "finding": "pending",
          "base": "main",
          "base_commit": "d775207c51f21a12ea09a36747163ffbb642dd72",
          "session": null
        }
      ],
      "current_iteration": {
        "enhancements": [
          "skills/branch/SKILL.md: wrote the plan merged, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan conflict, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan ready, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan failed, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan done, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan died, which awaits the user",
          "skills/branch/SKILL.md: wrote the plan pending, which awaits the user",
          "skills/branch/SKILL.md: merged — merged into main as 7c0712d.",
          "skills/branch/SKILL.md: conflict could not be merged yet",
          "skills/branch/SKILL.md: ready is ready for review",
          "skills/branch/SKILL.md: failed failed, and its finding is deferred"
        ]
      }
    }
  my project/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  my project/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  my project/answer: |
    good
  my project/branch-merged.txt: |
    done
  my project/shared: |
    ours
  worktrees/conflict/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/conflict
  worktrees/conflict/.ouroboros/.ephemeral/brief-branch-conflict.md: |-
    # Brief for task branch-conflict

    ## Goal
    conflict

    You are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)

    ## Criteria
    Task branch-conflict. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/conflict/.ouroboros/.ephemeral/scratchpad-branch-conflict.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/conflict/.ouroboros/.ephemeral/review-branch-conflict.md: |-
    ## Goal
    conflict

    You are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.

    ## Checks on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: passed

    ## Diff since the task began
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
    diff --git a/branch-conflict.txt b/branch-conflict.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/branch-conflict.txt
    @@ -0,0 +1 @@
    +done
    diff --git a/shared b/shared
    new file mode 100644
    index 0000000..950b81b
    --- /dev/null
    +++ b/shared
    @@ -0,0 +1 @@
    +theirs
  worktrees/conflict/.ouroboros/.ephemeral/scratchpad-branch-conflict.md: |
    # Task: branch-conflict — conflict You are in a worktree of your own, on the branch ouroboros/conflict. S…

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/conflict/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/conflict/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/conflict/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/conflict/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/conflict/answer: |
    good
  worktrees/conflict/branch-conflict.txt: |
    done
  worktrees/conflict/shared: |
    theirs
  worktrees/died/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/died
  worktrees/died/.ouroboros/.ephemeral/brief-branch-died.md: |-
    # Brief for task branch-died

    ## Goal
    died

    You are in a worktree of your own, on the branch ouroboros/died. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] died: <summary>`.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } passed

    ## Criteria
    Task branch-died. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/died/.ouroboros/.ephemeral/scratchpad-branch-died.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/died/.ouroboros/.ephemeral/scratchpad-branch-died.md: |
    # Task: branch-died — died You are in a worktree of your own, on the branch ouroboros/died. Stay on i…

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/died/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/died/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/died/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/died/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/died/answer: |
    good
  worktrees/died/branch-merged.txt: |
    done
  worktrees/died/shared: |
    ours
  worktrees/done/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/done
  worktrees/done/.ouroboros/.ephemeral/brief-branch-done.md: |-
    # Brief for task branch-done

    ## Goal
    done

    You are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } passed

    ## Criteria
    Task branch-done. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/done/.ouroboros/.ephemeral/scratchpad-branch-done.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/done/.ouroboros/.ephemeral/review-branch-done.md: |-
    ## Goal
    done

    You are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.

    ## Checks on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: passed

    ## Diff since the task began
    diff --git a/branch-done.txt b/branch-done.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/branch-done.txt
    @@ -0,0 +1 @@
    +done
  worktrees/done/.ouroboros/.ephemeral/scratchpad-branch-done.md: |
    # Task: branch-done — done You are in a worktree of your own, on the branch ouroboros/done. Stay on i…

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/done/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/done/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/done/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/done/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/done/answer: |
    good
  worktrees/done/branch-done.txt: |
    done
  worktrees/done/branch-merged.txt: |
    done
  worktrees/done/shared: |
    ours
  worktrees/failed/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/failed
  worktrees/failed/.ouroboros/.ephemeral/brief-branch-failed.md: |-
    # Brief for task branch-failed

    ## Goal
    failed

    You are in a worktree of your own, on the branch ouroboros/failed. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] failed: <summary>`.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)

    ## Criteria
    Task branch-failed. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/failed/.ouroboros/.ephemeral/scratchpad-branch-failed.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/failed/.ouroboros/.ephemeral/scratchpad-branch-failed.md: |
    # Task: branch-failed — failed You are in a worktree of your own, on the branch ouroboros/failed. Stay …

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/failed/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/failed/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/failed/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/failed/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/failed/answer: |
    bad
  worktrees/ready/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/ready
  worktrees/ready/.ouroboros/.ephemeral/brief-branch-ready.md: |-
    # Brief for task branch-ready

    ## Goal
    ready

    You are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)

    ## Criteria
    Task branch-ready. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/ready/.ouroboros/.ephemeral/scratchpad-branch-ready.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/ready/.ouroboros/.ephemeral/review-branch-ready.md: |-
    ## Goal
    ready

    You are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.

    ## Checks on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: passed

    ## Diff since the task began
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
    diff --git a/branch-ready.txt b/branch-ready.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/branch-ready.txt
    @@ -0,0 +1 @@
    +done
  worktrees/ready/.ouroboros/.ephemeral/scratchpad-branch-ready.md: |
    # Task: branch-ready — ready You are in a worktree of your own, on the branch ouroboros/ready. Stay on…

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/ready/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/ready/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/ready/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/ready/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/ready/answer: |
    good
  worktrees/ready/branch-ready.txt: |
    done
objects:
  my project/.git/objects:
    commit 0fa4752dce2f946a51a8354eac7724b8a78dda62: |
      tree a1077e3f96923b972d9787a7b0266173a0019771
      parent 7c0712dc2fa0533d0458eb414c078ba417b83b80
      author Test <test@example.com> 1798201233 +0000
      committer Test <test@example.com> 1798201233 +0000

      Change files
    tree 114cba48c79b67a317f5173e3fb18e8932ac6e17: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-conflict.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob 63fc8aefac40e20544b8f4a56357239f4d3ebd31	shared
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 63fc8aefac40e20544b8f4a56357239f4d3ebd31: |
      <<<<<<< HEAD
      ours
      =======
      theirs
      >>>>>>> 8fe354580e3cc3d12a7a14839728d3cd9e35f4de
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    tree 6f1ea9227a32488870c53d78658c78f86e655464: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-conflict.txt
      100644 blob 950b81b7eee953d050aa05a641f8e056c85dd1bd	shared
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    commit 7c0712dc2fa0533d0458eb414c078ba417b83b80: |
      tree ae704fec1f981cf38d1f123a94682f927ad23af5
      parent d775207c51f21a12ea09a36747163ffbb642dd72
      parent a9301ed920423592529b72a2dc33022c2bec0cc5
      author Test <test@example.com> 1798201233 +0000
      committer Test <test@example.com> 1798201233 +0000

      Merge branch 'ouroboros/merged'
    commit 7f701f94bedebe3413e3872bc5c4665aab13a9ee: |
      tree e0041216243bfa786449b4759ef18a9c203829c0
      parent d775207c51f21a12ea09a36747163ffbb642dd72
      author Test <test@example.com> 1798201232 +0000
      committer Test <test@example.com> 1798201232 +0000

      [branch] ready: ready
    commit 8fe354580e3cc3d12a7a14839728d3cd9e35f4de: |
      tree 6f1ea9227a32488870c53d78658c78f86e655464
      parent d775207c51f21a12ea09a36747163ffbb642dd72
      author Test <test@example.com> 1798201231 +0000
      committer Test <test@example.com> 1798201231 +0000

      [branch] conflict: conflict
    blob 950b81b7eee953d050aa05a641f8e056c85dd1bd: |
      theirs
    tree a1077e3f96923b972d9787a7b0266173a0019771: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
    commit a9301ed920423592529b72a2dc33022c2bec0cc5: |
      tree ae704fec1f981cf38d1f123a94682f927ad23af5
      parent d775207c51f21a12ea09a36747163ffbb642dd72
      author Test <test@example.com> 1798201230 +0000
      committer Test <test@example.com> 1798201230 +0000

      [branch] merged: merged
    tree ae704fec1f981cf38d1f123a94682f927ad23af5: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
    blob b19a1e93bec1317dc6097229e12afaffbfa74dc2: |
      ours
    commit bf487830c9293e687cc481f3f8eff4e08065d9a3: |
      tree d1edd400af993fffac6cb4082af075decd79bd6c
      parent 0fa4752dce2f946a51a8354eac7724b8a78dda62
      author Test <test@example.com> 1798201235 +0000
      committer Test <test@example.com> 1798201235 +0000

      [branch] done: done
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
    tree d1edd400af993fffac6cb4082af075decd79bd6c: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-done.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
    commit d775207c51f21a12ea09a36747163ffbb642dd72: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201227 +0000
      committer Test <test@example.com> 1798201227 +0000

      Initial commit
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    tree e0041216243bfa786449b4759ef18a9c203829c0: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-ready.txt
  my project/.git/ouroboros/tasks/branch-conflict/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    blob 950b81b7eee953d050aa05a641f8e056c85dd1bd: |
      theirs
    tree a1f356a307a346311fdb2f18eda97da3fe248e22: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-conflict.txt
      100644 blob 950b81b7eee953d050aa05a641f8e056c85dd1bd	shared
  my project/.git/ouroboros/tasks/branch-died/objects:
    tree 85792ad9e94f9c442e37c91fc796116201601ebc: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
  my project/.git/ouroboros/tasks/branch-done/objects:
    tree 85792ad9e94f9c442e37c91fc796116201601ebc: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
    tree f476c43e8560306dc41724bfd4a99a3af694c1f5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-done.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
  my project/.git/ouroboros/tasks/branch-failed/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
  my project/.git/ouroboros/tasks/branch-merged/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    tree b33c87d86a9ec89433d8acadd4adbe3a17c87fdb: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
  my project/.git/ouroboros/tasks/branch-ready/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    tree 73cd0413ab5ded9740f847e22002ad5d0c3b23b5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-ready.txt
