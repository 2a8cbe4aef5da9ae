#include <QApplication>
#include <QLabel>

// The yardstick for start-up: a window of the program's size with one word in it.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel window("Howdy");
    window.resize(1366, 768);
    window.show();
    return QApplication::exec();
}
