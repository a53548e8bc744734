frozenAt: 1798608486679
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
        createdAt: 2026-12-30T05:28:05.819Z
        updatedAt: 2026-12-30T05:28:05.894Z
        next: ouroboros branch run died
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: open
            text: this change has not been reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: 85792ad9e94f9c442e37c91fc796116201601ebc
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-died/logs/1798608485867-17428-test.log
        review: null
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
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
        createdAt: 2026-12-30T05:28:05.273Z
        updatedAt: 2026-12-30T05:28:05.548Z
        next: ouroboros report branch-done
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: met
            text: review approved
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log
        review:
          verdict: approved
          tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: f476c43e8560306dc41724bfd4a99a3af694c1f5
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
        createdAt: 2026-12-30T05:28:01.723Z
        updatedAt: 2026-12-30T05:28:04.406Z
        next: ouroboros report branch-merged
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: met
            text: review approved
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log
        review:
          verdict: approved
          tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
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
        createdAt: 2026-12-30T05:28:03.587Z
        updatedAt: 2026-12-30T05:28:03.755Z
        next: ouroboros branch run failed
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: unmet
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
          - id: review
            kind: review
            state: open
            text: this change has not been reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            tree: 555edd3245009895ded89e7c467b5c0c4b963be5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-failed/logs/1798608483641-17083-test.log
        review: null
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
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
        createdAt: 2026-12-30T05:28:02.973Z
        updatedAt: 2026-12-30T05:28:03.275Z
        next: ouroboros report branch-ready
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: met
            text: review approved
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log
        review:
          verdict: approved
          tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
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
        createdAt: 2026-12-30T05:28:02.367Z
        updatedAt: 2026-12-30T05:28:02.698Z
        next: ouroboros report branch-conflict
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: met
            text: review approved
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: a1f356a307a346311fdb2f18eda97da3fe248e22
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log
        review:
          verdict: approved
          tree: a1f356a307a346311fdb2f18eda97da3fe248e22
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: a1f356a307a346311fdb2f18eda97da3fe248e22
    problems: []
    branch_plans:
      - slug: merged
        branch: ouroboros/merged
        status: merged
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: merged
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247634"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16722-247634
        worktree: /SCRATCH/worktrees/merged
        task: branch-merged
        verified_commit: 5d43c57701886e930c35b45ebd5701b3c61bb2dc
        merge_commit: fb0370e666ef961fa49d8e1c59f93226f617f6e6
      - slug: conflict
        branch: ouroboros/conflict
        status: conflict
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: conflict
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247702"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16841-247702
        worktree: /SCRATCH/worktrees/conflict
        task: branch-conflict
        verified_commit: 95186c6a394790542706ea7d821f9275aa170eea
        reason: it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict
        tried: 1c27fe4837243189f40124c035188a294ab11151 95186c6a394790542706ea7d821f9275aa170eea
      - slug: ready
        branch: ouroboros/ready
        status: ready
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: ready
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247763"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16962-247763
        worktree: /SCRATCH/worktrees/ready
        task: branch-ready
        verified_commit: 134ed83ca0b3118a5e394c38931f19e1a61e68b7
      - slug: failed
        branch: ouroboros/failed
        status: failed
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: failed
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247821"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17083-247821
        worktree: /SCRATCH/worktrees/failed
        task: branch-failed
        reason: "its task branch-failed is blocked: no access"
      - slug: done
        branch: ouroboros/done
        status: ready
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: done
        base: main
        base_commit: 1c27fe4837243189f40124c035188a294ab11151
        session: null
        pid_started: "247991"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17307-247991
        worktree: /SCRATCH/worktrees/done
        task: branch-done
        verified_commit: 2310d0bafb0a45df18a6a5d722ed7099e4cdf21e
      - slug: died
        branch: ouroboros/died
        status: failed
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: died
        base: main
        base_commit: 1c27fe4837243189f40124c035188a294ab11151
        session: null
        pid_started: "248048"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17428-248048
        worktree: /SCRATCH/worktrees/died
        task: branch-died
        reason: the worker died without a marker
      - slug: pending
        branch: ouroboros/pending
        status: pending
        pid: null
        created_at: 2026-12-30
        iteration: 1
        finding: pending
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
  log branch-died:
    id: branch-died
    status: paused
    events:
      - at: 2026-12-30T05:28:05.841Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 85792ad9e94f9c442e37c91fc796116201601ebc
        text: 'Task branch-died. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
  log branch-done:
    id: branch-done
    status: complete
    events:
      - at: 2026-12-30T05:28:05.302Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 85792ad9e94f9c442e37c91fc796116201601ebc
        text: 'Task branch-done. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:28:05.504Z
        type: review
        verdict: approved
        report: ""
        overrules: false
        tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
        text: Review approved
      - at: 2026-12-30T05:28:05.538Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              state: met
              facts:
                is: run
                command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
                outcome: passed
                headline: ""
              kind: checks
            - id: review
              state: met
              facts:
                is: approved
              kind: review
          tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
          changedFiles: 1
          minutes: 0.003916666666666666
        iteration: 1
        tree: f476c43e8560306dc41724bfd4a99a3af694c1f5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 4
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log
        findings: []
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree f476c4, 1 file, 1 min)'
  log branch-merged:
    id: branch-merged
    status: complete
    events:
      - at: 2026-12-30T05:28:01.750Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task branch-merged. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:28:01.822Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:02.028Z
        type: review
        verdict: approved
        report: ""
        overrules: false
        tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
        text: Review approved
      - at: 2026-12-30T05:28:02.069Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              state: met
              facts:
                is: run
                command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
                outcome: passed
                headline: ""
              kind: checks
            - id: review
              state: met
              facts:
                is: approved
              kind: review
          tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
          changedFiles: 2
          minutes: 0.005316666666666667
        iteration: 1
        tree: b33c87d86a9ec89433d8acadd4adbe3a17c87fdb
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 6
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log
        findings: []
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree b33c87, 2 files, 1 min)'
  log branch-failed:
    id: branch-failed
    status: blocked
    events:
      - at: 2026-12-30T05:28:03.610Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task branch-failed. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:28:03.670Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:03.728Z
        type: blocked
        cause:
          type: agent-blocked
          said: no access
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
        findings: []
        text: "Blocked: no access"
  log branch-ready:
    id: branch-ready
    status: complete
    events:
      - at: 2026-12-30T05:28:03.001Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task branch-ready. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:28:03.062Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:03.233Z
        type: review
        verdict: approved
        report: ""
        overrules: false
        tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
        text: Review approved
      - at: 2026-12-30T05:28:03.265Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              state: met
              facts:
                is: run
                command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
                outcome: passed
                headline: ""
              kind: checks
            - id: review
              state: met
              facts:
                is: approved
              kind: review
          tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
          changedFiles: 2
          minutes: 0.0044
        iteration: 1
        tree: 73cd0413ab5ded9740f847e22002ad5d0c3b23b5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 4
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log
        findings: []
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree 73cd04, 2 files, 1 min)'
  log branch-conflict:
    id: branch-conflict
    status: complete
    events:
      - at: 2026-12-30T05:28:02.390Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task branch-conflict. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:28:02.447Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:02.648Z
        type: review
        verdict: approved
        report: ""
        overrules: false
        tree: a1f356a307a346311fdb2f18eda97da3fe248e22
        text: Review approved
      - at: 2026-12-30T05:28:02.688Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              state: met
              facts:
                is: run
                command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
                outcome: passed
                headline: ""
              kind: checks
            - id: review
              state: met
              facts:
                is: approved
              kind: review
          tree: a1f356a307a346311fdb2f18eda97da3fe248e22
          changedFiles: 3
          minutes: 0.004966666666666667
        iteration: 1
        tree: a1f356a307a346311fdb2f18eda97da3fe248e22
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 4
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log
        findings: []
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree a1f356, 3 files, 1 min)'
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
        created_at: 2026-12-30
        iteration: 1
        finding: merged
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247634"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16722-247634
        worktree: /SCRATCH/worktrees/merged
        task: branch-merged
        verified_commit: 5d43c57701886e930c35b45ebd5701b3c61bb2dc
        merge_commit: fb0370e666ef961fa49d8e1c59f93226f617f6e6
      - slug: conflict
        branch: ouroboros/conflict
        status: conflict
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: conflict
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247702"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16841-247702
        worktree: /SCRATCH/worktrees/conflict
        task: branch-conflict
        verified_commit: 95186c6a394790542706ea7d821f9275aa170eea
        reason: it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict
        tried: 1c27fe4837243189f40124c035188a294ab11151 95186c6a394790542706ea7d821f9275aa170eea
      - slug: ready
        branch: ouroboros/ready
        status: ready
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: ready
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247763"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16962-247763
        worktree: /SCRATCH/worktrees/ready
        task: branch-ready
        verified_commit: 134ed83ca0b3118a5e394c38931f19e1a61e68b7
      - slug: failed
        branch: ouroboros/failed
        status: failed
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: failed
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
        session: null
        pid_started: "247821"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17083-247821
        worktree: /SCRATCH/worktrees/failed
        task: branch-failed
        reason: "its task branch-failed is blocked: no access"
      - slug: done
        branch: ouroboros/done
        status: in-progress
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: done
        base: main
        base_commit: 1c27fe4837243189f40124c035188a294ab11151
        session: null
        pid_started: "247991"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17307-247991
        worktree: /SCRATCH/worktrees/done
        task: branch-done
        verified_commit: 2310d0bafb0a45df18a6a5d722ed7099e4cdf21e
      - slug: died
        branch: ouroboros/died
        status: in-progress
        pid: 99999999
        created_at: 2026-12-30
        iteration: 1
        finding: died
        base: main
        base_commit: 1c27fe4837243189f40124c035188a294ab11151
        session: null
        pid_started: "248048"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17428-248048
        worktree: /SCRATCH/worktrees/died
        task: branch-died
      - slug: pending
        branch: ouroboros/pending
        status: pending
        pid: null
        created_at: 2026-12-30
        iteration: 1
        finding: pending
        base: main
        base_commit: 360cde5440fee0abea4d78cd8c6434910588c811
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
        - "skills/branch/SKILL.md: merged — merged into main as fb0370e."
        - "skills/branch/SKILL.md: conflict could not be merged yet"
        - "skills/branch/SKILL.md: ready is ready for review"
        - "skills/branch/SKILL.md: failed failed, and its finding is deferred"
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:28:01.754Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task branch-merged. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-merged","status":"active"}
    {"timestamp":"2026-12-30T05:28:01.823Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"branch-merged","status":"active"}
    {"timestamp":"2026-12-30T05:28:02.029Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"b33c87d86a9ec89433d8acadd4adbe3a17c87fdb","text":"Review approved","taskId":"branch-merged","status":"active"}
    {"timestamp":"2026-12-30T05:28:02.072Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"b33c87d86a9ec89433d8acadd4adbe3a17c87fdb","changedFiles":2,"minutes":0.005316666666666667},"iteration":1,"tree":"b33c87d86a9ec89433d8acadd4adbe3a17c87fdb","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":6,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree b33c87, 2 files, 1 min)","taskId":"branch-merged","status":"complete"}
    {"timestamp":"2026-12-30T05:28:02.393Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task branch-conflict. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-conflict","status":"active"}
    {"timestamp":"2026-12-30T05:28:02.449Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"branch-conflict","status":"active"}
    {"timestamp":"2026-12-30T05:28:02.650Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"a1f356a307a346311fdb2f18eda97da3fe248e22","text":"Review approved","taskId":"branch-conflict","status":"active"}
    {"timestamp":"2026-12-30T05:28:02.691Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"a1f356a307a346311fdb2f18eda97da3fe248e22","changedFiles":3,"minutes":0.004966666666666667},"iteration":1,"tree":"a1f356a307a346311fdb2f18eda97da3fe248e22","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree a1f356, 3 files, 1 min)","taskId":"branch-conflict","status":"complete"}
    {"timestamp":"2026-12-30T05:28:03.004Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task branch-ready. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-ready","status":"active"}
    {"timestamp":"2026-12-30T05:28:03.064Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"branch-ready","status":"active"}
    {"timestamp":"2026-12-30T05:28:03.234Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"73cd0413ab5ded9740f847e22002ad5d0c3b23b5","text":"Review approved","taskId":"branch-ready","status":"active"}
    {"timestamp":"2026-12-30T05:28:03.268Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"73cd0413ab5ded9740f847e22002ad5d0c3b23b5","changedFiles":2,"minutes":0.0044},"iteration":1,"tree":"73cd0413ab5ded9740f847e22002ad5d0c3b23b5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 73cd04, 2 files, 1 min)","taskId":"branch-ready","status":"complete"}
    {"timestamp":"2026-12-30T05:28:03.613Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task branch-failed. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-failed","status":"active"}
    {"timestamp":"2026-12-30T05:28:03.672Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"branch-failed","status":"active"}
    {"timestamp":"2026-12-30T05:28:03.731Z","type":"blocked","cause":{"type":"agent-blocked","said":"no access"},"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"findings":[],"text":"Blocked: no access","taskId":"branch-failed","status":"blocked"}
    {"timestamp":"2026-12-30T05:28:05.306Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"85792ad9e94f9c442e37c91fc796116201601ebc","text":"Task branch-done. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-done","status":"active"}
    {"timestamp":"2026-12-30T05:28:05.505Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"f476c43e8560306dc41724bfd4a99a3af694c1f5","text":"Review approved","taskId":"branch-done","status":"active"}
    {"timestamp":"2026-12-30T05:28:05.541Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"f476c43e8560306dc41724bfd4a99a3af694c1f5","changedFiles":1,"minutes":0.003916666666666666},"iteration":1,"tree":"f476c43e8560306dc41724bfd4a99a3af694c1f5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree f476c4, 1 file, 1 min)","taskId":"branch-done","status":"complete"}
    {"timestamp":"2026-12-30T05:28:05.844Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"85792ad9e94f9c442e37c91fc796116201601ebc","text":"Task branch-died. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"branch-died","status":"active"}
  my project/.git/ouroboros/jobs/branch-plans/conflict.done: |
    95186c6a394790542706ea7d821f9275aa170eea
  my project/.git/ouroboros/jobs/branch-plans/conflict.md: |
    # Branch Plan: conflict

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/died.md: |
    # Branch Plan: died

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/done.done: |
    2310d0bafb0a45df18a6a5d722ed7099e4cdf21e
  my project/.git/ouroboros/jobs/branch-plans/done.md: |
    # Branch Plan: done

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/failed.error: |
    its task branch-failed is blocked: no access
  my project/.git/ouroboros/jobs/branch-plans/failed.md: |
    # Branch Plan: failed

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/merged.done: |
    5d43c57701886e930c35b45ebd5701b3c61bb2dc
  my project/.git/ouroboros/jobs/branch-plans/merged.md: |
    # Branch Plan: merged

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/pending.md: |
    # Branch Plan: pending

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/branch-plans/ready.done: |
    134ed83ca0b3118a5e394c38931f19e1a61e68b7
  my project/.git/ouroboros/jobs/branch-plans/ready.md: |
    # Branch Plan: ready

    - created_at: 2026-12-30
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
  my project/.git/ouroboros/jobs/state.json: |
    {
      "version": 1,
      "branch_plans": [
        {
          "slug": "merged",
          "branch": "ouroboros/merged",
          "status": "merged",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "merged",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247634",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16722-247634",
          "worktree": "/SCRATCH/worktrees/merged",
          "task": "branch-merged",
          "verified_commit": "5d43c57701886e930c35b45ebd5701b3c61bb2dc",
          "merge_commit": "fb0370e666ef961fa49d8e1c59f93226f617f6e6"
        },
        {
          "slug": "conflict",
          "branch": "ouroboros/conflict",
          "status": "conflict",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "conflict",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247702",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16841-247702",
          "worktree": "/SCRATCH/worktrees/conflict",
          "task": "branch-conflict",
          "verified_commit": "95186c6a394790542706ea7d821f9275aa170eea",
          "reason": "it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict",
          "tried": "1c27fe4837243189f40124c035188a294ab11151 95186c6a394790542706ea7d821f9275aa170eea"
        },
        {
          "slug": "ready",
          "branch": "ouroboros/ready",
          "status": "ready",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "ready",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247763",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16962-247763",
          "worktree": "/SCRATCH/worktrees/ready",
          "task": "branch-ready",
          "verified_commit": "134ed83ca0b3118a5e394c38931f19e1a61e68b7"
        },
        {
          "slug": "failed",
          "branch": "ouroboros/failed",
          "status": "failed",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "failed",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247821",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17083-247821",
          "worktree": "/SCRATCH/worktrees/failed",
          "task": "branch-failed",
          "reason": "its task branch-failed is blocked: no access"
        },
        {
          "slug": "done",
          "branch": "ouroboros/done",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "done",
          "base": "main",
          "base_commit": "1c27fe4837243189f40124c035188a294ab11151",
          "session": null,
          "pid_started": "247991",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17307-247991",
          "worktree": "/SCRATCH/worktrees/done",
          "task": "branch-done",
          "verified_commit": "2310d0bafb0a45df18a6a5d722ed7099e4cdf21e"
        },
        {
          "slug": "died",
          "branch": "ouroboros/died",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "died",
          "base": "main",
          "base_commit": "1c27fe4837243189f40124c035188a294ab11151",
          "session": null,
          "pid_started": "248048",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17428-248048",
          "worktree": "/SCRATCH/worktrees/died",
          "task": "branch-died"
        },
        {
          "slug": "pending",
          "branch": "ouroboros/pending",
          "status": "pending",
          "pid": null,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "pending",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null
        }
      ],
      "branch_candidates": []
    }
  my project/.git/ouroboros/sessions/unowned.branch-died: branch-died
  my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482420-16841-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-conflict/task.json: |
    {
      "version": 2,
      "id": "branch-conflict",
      "goal": "conflict\n\nYou are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:02.367Z",
      "updatedAt": "2026-12-30T05:28:02.698Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/conflict",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "360cde5440fee0abea4d78cd8c6434910588c811",
        "branch": "ouroboros/conflict",
        "at": 1798608482342,
        "earlier": [
          "360cde5440fee0abea4d78cd8c6434910588c811"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 298,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "toolCalls": 0,
          "scratchpad": "2755997 188 1798608482386170293"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482420-16841-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log",
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": false,
            "failures": []
          }
        },
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": null
          },
          "checkout": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": null
          },
          "git-state": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": null
          },
          "detection": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": null
          },
          "role-work": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": []
          },
          "checks": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": null
          },
          "weakened-tests": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": []
          },
          "change": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": "claimed"
          },
          "ignored": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608482400,
                  1798608482415.5178
                ],
                [
                  1798608482499,
                  1798608482513.3364
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": false
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-launched-1798608482570": {
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "a1f356a307a346311fdb2f18eda97da3fe248e22"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "state": "met",
            "facts": {
              "is": "run",
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "headline": ""
            },
            "kind": "checks"
          },
          {
            "id": "review",
            "state": "met",
            "facts": {
              "is": "approved"
            },
            "kind": "review"
          }
        ],
        "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
        "changedFiles": 3,
        "minutes": 0.004966666666666667
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "IMPLEMENTATION_COMPLETE\n",
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "changed": true,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:02.390Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:28:02.447Z",
          "type": "baseline",
          "failing": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "headline": "FAIL: the answer is bad",
              "total": 0,
              "names": []
            }
          ]
        },
        {
          "at": "2026-12-30T05:28:02.648Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22"
        },
        {
          "at": "2026-12-30T05:28:02.688Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "state": "met",
                "facts": {
                  "is": "run",
                  "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                  "outcome": "passed",
                  "headline": ""
                },
                "kind": "checks"
              },
              {
                "id": "review",
                "state": "met",
                "facts": {
                  "is": "approved"
                },
                "kind": "review"
              }
            ],
            "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
            "changedFiles": 3,
            "minutes": 0.004966666666666667
          },
          "iteration": 1,
          "tree": "a1f356a307a346311fdb2f18eda97da3fe248e22",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 4,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-conflict/logs/1798608482517-16841-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/branch-died/logs/1798608485867-17428-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-died/task.json: |
    {
      "version": 2,
      "id": "branch-died",
      "goal": "died\n\nYou are in a worktree of your own, on the branch ouroboros/died. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] died: <summary>`.",
      "role": "developer",
      "status": "active",
      "createdAt": "2026-12-30T05:28:05.819Z",
      "updatedAt": "2026-12-30T05:28:05.894Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": {
          "pid": 99999999,
          "started": "248048",
          "namespace": "PID_NAMESPACE",
          "boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17428-248048"
        },
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/died",
      "inMainCheckout": false,
      "start": {
        "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
        "commit": "1c27fe4837243189f40124c035188a294ab11151",
        "branch": "ouroboros/died",
        "at": 1798608485798,
        "earlier": [
          "1c27fe4837243189f40124c035188a294ab11151"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 0,
            "since": {
              "wall": WALL_CLOCK,
              "steady": STEADY_CLOCK
            }
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
          "scratchpad": "2756224 184 1798608485837943898",
          "toolCalls": 0
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-died/logs/1798608485867-17428-test.log",
            "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {},
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": null,
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 0,
        "briefDue": false,
        "firstTurnDue": true,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:05.841Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        }
      ]
    }
  my project/.git/ouroboros/tasks/branch-done/logs/1798608485334-17307-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-done/task.json: |
    {
      "version": 2,
      "id": "branch-done",
      "goal": "done\n\nYou are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:05.273Z",
      "updatedAt": "2026-12-30T05:28:05.548Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/done",
      "inMainCheckout": false,
      "start": {
        "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
        "commit": "1c27fe4837243189f40124c035188a294ab11151",
        "branch": "ouroboros/done",
        "at": 1798608485246,
        "earlier": [
          "1c27fe4837243189f40124c035188a294ab11151"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 235,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "toolCalls": 0,
          "scratchpad": "2756171 184 1798608485299203348"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485334-17307-test.log",
            "tree": "85792ad9e94f9c442e37c91fc796116201601ebc",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log",
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {
          "plan-items": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": null
          },
          "checkout": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": null
          },
          "git-state": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": null
          },
          "detection": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": null
          },
          "role-work": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": []
          },
          "checks": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": null
          },
          "weakened-tests": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": []
          },
          "change": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": "claimed"
          },
          "ignored": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608485315,
                  1798608485329.5864
                ],
                [
                  1798608485392,
                  1798608485406.6023
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": false
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-launched-1798608485450": {
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "f476c43e8560306dc41724bfd4a99a3af694c1f5"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "state": "met",
            "facts": {
              "is": "run",
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "headline": ""
            },
            "kind": "checks"
          },
          {
            "id": "review",
            "state": "met",
            "facts": {
              "is": "approved"
            },
            "kind": "review"
          }
        ],
        "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
        "changedFiles": 1,
        "minutes": 0.003916666666666666
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "IMPLEMENTATION_COMPLETE\n",
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "changed": true,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:05.302Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "85792ad9e94f9c442e37c91fc796116201601ebc"
        },
        {
          "at": "2026-12-30T05:28:05.504Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5"
        },
        {
          "at": "2026-12-30T05:28:05.538Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "state": "met",
                "facts": {
                  "is": "run",
                  "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                  "outcome": "passed",
                  "headline": ""
                },
                "kind": "checks"
              },
              {
                "id": "review",
                "state": "met",
                "facts": {
                  "is": "approved"
                },
                "kind": "review"
              }
            ],
            "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
            "changedFiles": 1,
            "minutes": 0.003916666666666666
          },
          "iteration": 1,
          "tree": "f476c43e8560306dc41724bfd4a99a3af694c1f5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 4,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-done/logs/1798608485411-17307-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/branch-failed/logs/1798608483641-17083-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-failed/task.json: |
    {
      "version": 2,
      "id": "branch-failed",
      "goal": "failed\n\nYou are in a worktree of your own, on the branch ouroboros/failed. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] failed: <summary>`.",
      "role": "developer",
      "status": "blocked",
      "createdAt": "2026-12-30T05:28:03.587Z",
      "updatedAt": "2026-12-30T05:28:03.755Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/failed",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "360cde5440fee0abea4d78cd8c6434910588c811",
        "branch": "ouroboros/failed",
        "at": 1798608483563,
        "earlier": [
          "360cde5440fee0abea4d78cd8c6434910588c811"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 118,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "toolCalls": 0,
          "scratchpad": "2756103 186 1798608483606011891"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-failed/logs/1798608483641-17083-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": true,
            "failures": []
          }
        },
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "checkout": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "git-state": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "detection": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "role-work": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": []
          },
          "weakened-tests": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": []
          },
          "change": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": "not claimed"
          },
          "ignored": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608483622,
                  1798608483637.3364
                ]
              ]
            }
          }
        },
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": {
        "type": "agent-blocked",
        "said": "no access"
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "BLOCKED: no access\n",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "changed": false,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:03.610Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:28:03.670Z",
          "type": "baseline",
          "failing": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "headline": "FAIL: the answer is bad",
              "total": 0,
              "names": []
            }
          ]
        },
        {
          "at": "2026-12-30T05:28:03.728Z",
          "type": "blocked",
          "cause": {
            "type": "agent-blocked",
            "said": "no access"
          },
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/branch-merged/logs/1798608481785-16722-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-merged/logs/1798608484096-17148-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-merged/task.json: |
    {
      "version": 2,
      "id": "branch-merged",
      "goal": "merged\n\nYou are in a worktree of your own, on the branch ouroboros/merged. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] merged: <summary>`.",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:01.723Z",
      "updatedAt": "2026-12-30T05:28:04.406Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/merged",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "360cde5440fee0abea4d78cd8c6434910588c811",
        "branch": "ouroboros/merged",
        "at": 1798608481698,
        "earlier": [
          "360cde5440fee0abea4d78cd8c6434910588c811"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 319,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "toolCalls": 0,
          "scratchpad": "2755937 186 1798608481745336327"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481785-16722-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log",
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": false,
            "failures": []
          }
        },
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": null
          },
          "checkout": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": null
          },
          "git-state": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": null
          },
          "detection": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": null
          },
          "role-work": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": []
          },
          "checks": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": null
          },
          "weakened-tests": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": []
          },
          "change": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": "claimed"
          },
          "ignored": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608481765,
                  1798608481781.3364
                ],
                [
                  1798608481885,
                  1798608481901.3364
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": false
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-launched-1798608481957": {
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "state": "met",
            "facts": {
              "is": "run",
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "headline": ""
            },
            "kind": "checks"
          },
          {
            "id": "review",
            "state": "met",
            "facts": {
              "is": "approved"
            },
            "kind": "review"
          }
        ],
        "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
        "changedFiles": 2,
        "minutes": 0.005316666666666667
      },
      "itemsLeft": null,
      "merged": true,
      "item": null,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "IMPLEMENTATION_COMPLETE\n",
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "changed": true,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:01.750Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:28:01.822Z",
          "type": "baseline",
          "failing": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "headline": "FAIL: the answer is bad",
              "total": 0,
              "names": []
            }
          ]
        },
        {
          "at": "2026-12-30T05:28:02.028Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb"
        },
        {
          "at": "2026-12-30T05:28:02.069Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "state": "met",
                "facts": {
                  "is": "run",
                  "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                  "outcome": "passed",
                  "headline": ""
                },
                "kind": "checks"
              },
              {
                "id": "review",
                "state": "met",
                "facts": {
                  "is": "approved"
                },
                "kind": "review"
              }
            ],
            "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
            "changedFiles": 2,
            "minutes": 0.005316666666666667
          },
          "iteration": 1,
          "tree": "b33c87d86a9ec89433d8acadd4adbe3a17c87fdb",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 6,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-merged/logs/1798608481906-16722-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/branch-ready/logs/1798608483031-16962-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/branch-ready/task.json: |
    {
      "version": 2,
      "id": "branch-ready",
      "goal": "ready\n\nYou are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:02.973Z",
      "updatedAt": "2026-12-30T05:28:03.275Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/worktrees/ready",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "360cde5440fee0abea4d78cd8c6434910588c811",
        "branch": "ouroboros/ready",
        "at": 1798608482953,
        "earlier": [
          "360cde5440fee0abea4d78cd8c6434910588c811"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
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
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 264,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "toolCalls": 0,
          "scratchpad": "2756052 185 1798608482996520285"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483031-16962-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log",
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": false,
            "failures": []
          }
        },
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": null
          },
          "checkout": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": null
          },
          "git-state": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": null
          },
          "detection": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": null
          },
          "role-work": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": []
          },
          "checks": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": null
          },
          "weakened-tests": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": []
          },
          "change": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": "claimed"
          },
          "ignored": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608483012,
                  1798608483026.5835
                ],
                [
                  1798608483109,
                  1798608483123.955
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": false
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-launched-1798608483171": {
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "state": "met",
            "facts": {
              "is": "run",
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "headline": ""
            },
            "kind": "checks"
          },
          {
            "id": "review",
            "state": "met",
            "facts": {
              "is": "approved"
            },
            "kind": "review"
          }
        ],
        "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
        "changedFiles": 2,
        "minutes": 0.0044
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "IMPLEMENTATION_COMPLETE\n",
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "changed": true,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:03.001Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:28:03.062Z",
          "type": "baseline",
          "failing": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "headline": "FAIL: the answer is bad",
              "total": 0,
              "names": []
            }
          ]
        },
        {
          "at": "2026-12-30T05:28:03.233Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5"
        },
        {
          "at": "2026-12-30T05:28:03.265Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "state": "met",
                "facts": {
                  "is": "run",
                  "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                  "outcome": "passed",
                  "headline": ""
                },
                "kind": "checks"
              },
              {
                "id": "review",
                "state": "met",
                "facts": {
                  "is": "approved"
                },
                "kind": "review"
              }
            ],
            "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
            "changedFiles": 2,
            "minutes": 0.0044
          },
          "iteration": 1,
          "tree": "73cd0413ab5ded9740f847e22002ad5d0c3b23b5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 4,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/branch-ready/logs/1798608483128-16962-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/refs/heads/main: |
    1c27fe4837243189f40124c035188a294ab11151
  my project/.git/refs/heads/ouroboros/conflict: |
    95186c6a394790542706ea7d821f9275aa170eea
  my project/.git/refs/heads/ouroboros/died: |
    1c27fe4837243189f40124c035188a294ab11151
  my project/.git/refs/heads/ouroboros/done: |
    2310d0bafb0a45df18a6a5d722ed7099e4cdf21e
  my project/.git/refs/heads/ouroboros/failed: |
    360cde5440fee0abea4d78cd8c6434910588c811
  my project/.git/refs/heads/ouroboros/merged: |
    5d43c57701886e930c35b45ebd5701b3c61bb2dc
  my project/.git/refs/heads/ouroboros/ready: |
    134ed83ca0b3118a5e394c38931f19e1a61e68b7
  my project/.git/refs/ouroboros-trees/branch-conflict: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.git/refs/ouroboros-trees/branch-died: |
    a1077e3f96923b972d9787a7b0266173a0019771
  my project/.git/refs/ouroboros-trees/branch-done: |
    a1077e3f96923b972d9787a7b0266173a0019771
  my project/.git/refs/ouroboros-trees/branch-failed: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.git/refs/ouroboros-trees/branch-merged: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.git/refs/ouroboros-trees/branch-ready: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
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
    95186c6a394790542706ea7d821f9275aa170eea
  my project/.ouroboros/branch-plans/conflict.md: |
    # Branch Plan: conflict

    - created_at: 2026-12-30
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

    - created_at: 2026-12-30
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
    2310d0bafb0a45df18a6a5d722ed7099e4cdf21e
  my project/.ouroboros/branch-plans/done.md: |
    # Branch Plan: done

    - created_at: 2026-12-30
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

    - created_at: 2026-12-30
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
    5d43c57701886e930c35b45ebd5701b3c61bb2dc
  my project/.ouroboros/branch-plans/merged.md: |
    # Branch Plan: merged

    - created_at: 2026-12-30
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

    - created_at: 2026-12-30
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
    134ed83ca0b3118a5e394c38931f19e1a61e68b7
  my project/.ouroboros/branch-plans/ready.md: |
    # Branch Plan: ready

    - created_at: 2026-12-30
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
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "merged",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247634",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16722-247634",
          "worktree": "/SCRATCH/worktrees/merged",
          "task": "branch-merged",
          "verified_commit": "5d43c57701886e930c35b45ebd5701b3c61bb2dc",
          "merge_commit": "fb0370e666ef961fa49d8e1c59f93226f617f6e6"
        },
        {
          "slug": "conflict",
          "branch": "ouroboros/conflict",
          "status": "conflict",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "conflict",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247702",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16841-247702",
          "worktree": "/SCRATCH/worktrees/conflict",
          "task": "branch-conflict",
          "verified_commit": "95186c6a394790542706ea7d821f9275aa170eea",
          "reason": "it conflicts in shared. Merge main into it and mend that in /SCRATCH/worktrees/conflict",
          "tried": "1c27fe4837243189f40124c035188a294ab11151 95186c6a394790542706ea7d821f9275aa170eea"
        },
        {
          "slug": "ready",
          "branch": "ouroboros/ready",
          "status": "ready",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "ready",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247763",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-16962-247763",
          "worktree": "/SCRATCH/worktrees/ready",
          "task": "branch-ready",
          "verified_commit": "134ed83ca0b3118a5e394c38931f19e1a61e68b7"
        },
        {
          "slug": "failed",
          "branch": "ouroboros/failed",
          "status": "failed",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "failed",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
          "session": null,
          "pid_started": "247821",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17083-247821",
          "worktree": "/SCRATCH/worktrees/failed",
          "task": "branch-failed",
          "reason": "its task branch-failed is blocked: no access"
        },
        {
          "slug": "done",
          "branch": "ouroboros/done",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "done",
          "base": "main",
          "base_commit": "1c27fe4837243189f40124c035188a294ab11151",
          "session": null,
          "pid_started": "247991",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17307-247991",
          "worktree": "/SCRATCH/worktrees/done",
          "task": "branch-done",
          "verified_commit": "2310d0bafb0a45df18a6a5d722ed7099e4cdf21e"
        },
        {
          "slug": "died",
          "branch": "ouroboros/died",
          "status": "in-progress",
          "pid": 99999999,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "died",
          "base": "main",
          "base_commit": "1c27fe4837243189f40124c035188a294ab11151",
          "session": null,
          "pid_started": "248048",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17428-248048",
          "worktree": "/SCRATCH/worktrees/died",
          "task": "branch-died"
        },
        {
          "slug": "pending",
          "branch": "ouroboros/pending",
          "status": "pending",
          "pid": null,
          "created_at": "2026-12-30",
          "iteration": 1,
          "finding": "pending",
          "base": "main",
          "base_commit": "360cde5440fee0abea4d78cd8c6434910588c811",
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
          "skills/branch/SKILL.md: merged — merged into main as fb0370e.",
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
    - this change has not been reviewed
    grep good answer || { echo "FAIL: the answer is bad"; exit … failed before this task too (FAIL: the answer is bad). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume branch-conflict --check 'COMMAND'

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task branch-conflict. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/conflict/.ouroboros/.ephemeral/scratchpad-branch-conflict.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/conflict/.ouroboros/.ephemeral/review-branch-conflict.md: |-
    ## Goal
    conflict

    You are in a worktree of your own, on the branch ouroboros/conflict. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] conflict: <summary>`.

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    answer, branch-conflict.txt, shared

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
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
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
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task branch-done. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/done/.ouroboros/.ephemeral/scratchpad-branch-done.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/done/.ouroboros/.ephemeral/review-branch-done.md: |-
    ## Goal
    done

    You are in a worktree of your own, on the branch ouroboros/done. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] done: <summary>`.

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    branch-done.txt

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
    - this change has not been reviewed
    grep good answer || { echo "FAIL: the answer is bad"; exit … failed before this task too (FAIL: the answer is bad). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume branch-failed --check 'COMMAND'

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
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
    - this change has not been reviewed
    grep good answer || { echo "FAIL: the answer is bad"; exit … failed before this task too (FAIL: the answer is bad). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume branch-ready --check 'COMMAND'

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task branch-ready. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/ready/.ouroboros/.ephemeral/scratchpad-branch-ready.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/ready/.ouroboros/.ephemeral/review-branch-ready.md: |-
    ## Goal
    ready

    You are in a worktree of your own, on the branch ouroboros/ready. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form `[branch] ready: <summary>`.

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    answer, branch-ready.txt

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
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    commit 134ed83ca0b3118a5e394c38931f19e1a61e68b7: |
      tree e0041216243bfa786449b4759ef18a9c203829c0
      parent 360cde5440fee0abea4d78cd8c6434910588c811
      author Test <test@example.com> 1798608483 +0000
      committer Test <test@example.com> 1798608483 +0000

      [branch] ready: ready
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    commit 1c27fe4837243189f40124c035188a294ab11151: |
      tree a1077e3f96923b972d9787a7b0266173a0019771
      parent fb0370e666ef961fa49d8e1c59f93226f617f6e6
      author Test <test@example.com> 1798608484 +0000
      committer Test <test@example.com> 1798608484 +0000

      Change files
    commit 2310d0bafb0a45df18a6a5d722ed7099e4cdf21e: |
      tree d1edd400af993fffac6cb4082af075decd79bd6c
      parent 1c27fe4837243189f40124c035188a294ab11151
      author Test <test@example.com> 1798608485 +0000
      committer Test <test@example.com> 1798608485 +0000

      [branch] done: done
    tree 29a17a7df9f503d9771973bf2443e202f4c007cc: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-conflict.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob 4bd247a8f176e9b4378be18071583fad77b16210	shared
    commit 360cde5440fee0abea4d78cd8c6434910588c811: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608480 +0000
      committer Test <test@example.com> 1798608480 +0000

      Initial commit
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 4bd247a8f176e9b4378be18071583fad77b16210: |
      <<<<<<< HEAD
      ours
      =======
      theirs
      >>>>>>> 95186c6a394790542706ea7d821f9275aa170eea
    commit 5d43c57701886e930c35b45ebd5701b3c61bb2dc: |
      tree ae704fec1f981cf38d1f123a94682f927ad23af5
      parent 360cde5440fee0abea4d78cd8c6434910588c811
      author Test <test@example.com> 1798608482 +0000
      committer Test <test@example.com> 1798608482 +0000

      [branch] merged: merged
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
    blob 950b81b7eee953d050aa05a641f8e056c85dd1bd: |
      theirs
    commit 95186c6a394790542706ea7d821f9275aa170eea: |
      tree 6f1ea9227a32488870c53d78658c78f86e655464
      parent 360cde5440fee0abea4d78cd8c6434910588c811
      author Test <test@example.com> 1798608482 +0000
      committer Test <test@example.com> 1798608482 +0000

      [branch] conflict: conflict
    tree a1077e3f96923b972d9787a7b0266173a0019771: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
      100644 blob b19a1e93bec1317dc6097229e12afaffbfa74dc2	shared
    tree ae704fec1f981cf38d1f123a94682f927ad23af5: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	branch-merged.txt
    blob b19a1e93bec1317dc6097229e12afaffbfa74dc2: |
      ours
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
    commit fb0370e666ef961fa49d8e1c59f93226f617f6e6: |
      tree ae704fec1f981cf38d1f123a94682f927ad23af5
      parent 360cde5440fee0abea4d78cd8c6434910588c811
      parent 5d43c57701886e930c35b45ebd5701b3c61bb2dc
      author Test <test@example.com> 1798608484 +0000
      committer Test <test@example.com> 1798608484 +0000

      Merge branch 'ouroboros/merged'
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
