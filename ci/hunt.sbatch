#!/usr/bin/env bash
# A hunt as a Slurm job array, one shard a task. DIR must be on a file system that the nodes share.
#
#   sbatch --array=0-7 --mem=4G --time=8:00:00 ci/hunt.sbatch DIR FILE:NAME [FLAG...]
#   gainsay merge DIR
#
# Submit it again to go on. To run only some shards again, set SHARDS to the hunt's whole number.
# $GAINSAY is the program.
#SBATCH --job-name=gainsay
#SBATCH --output=gainsay-%A-%a.log
#SBATCH --requeue
set -euo pipefail

state=${1:?usage: sbatch --array=0-N ci/hunt.sbatch DIR FILE:NAME [FLAG...]}
shard=${SLURM_ARRAY_TASK_ID:?submit this with --array}/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
limits=(-j "${SLURM_CPUS_PER_TASK:-1}")
[[ ${SLURM_MEM_PER_NODE:-0} == 0 ]] || limits+=(--memory "$((SLURM_MEM_PER_NODE * 9 / 10))M")

# At the job's time limit Slurm sends SIGTERM, on which the hunt saves its state and ends.
exec "${GAINSAY:-gainsay}" hunt "${limits[@]}" "${@:2}" --state "$state" --shard "$shard"
