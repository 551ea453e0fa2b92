"""What every part needs: errors, files, paths and the loading of students' classes."""
