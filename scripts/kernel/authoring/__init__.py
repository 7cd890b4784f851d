"""Operations that only the build uses, to verify what a lesson says."""
