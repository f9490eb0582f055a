import tkinter as tk

from duckdefense.controller.app import App

if __name__ == "__main__":
    root = tk.Tk()
    App(root)
    root.mainloop()
