"""What each learner has done, has mastered and should review."""
