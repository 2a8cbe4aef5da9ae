#include "app/screens/setup/photo_button.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImageReader>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QStandardPaths>

#include "app/drawing/sheet/figure_sheet.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/shapes.h"
#include "app/files/whole_file.h"
#include "app/widgets/buttons.h"
#include "app/widgets/form_parts.h"
#include "app/words/errors.h"
#include "core/storage/file_kind.h"

namespace lonestar {
namespace {

/// 240 photos of this size stay within the limit of a scenario file.
constexpr int photoPixels = 160;

std::string encodedPhoto(const QImage& image) {
    const QImage scaled =
        image.scaled(photoPixels, photoPixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QImage square(photoPixels, photoPixels, QImage::Format_RGB32);
    square.fill(Qt::white);
    // A miniature's head is nearer the top of a tall picture.
    QPainter(&square).drawImage((photoPixels - scaled.width()) / 2, (photoPixels - scaled.height()) / 3, scaled);
    QBuffer bytes;
    square.save(&bytes, "JPEG", 78);
    return bytes.data().toBase64().toStdString();
}

}  // namespace

PhotoButton::PhotoButton(SetupSession& session) : session_(session) {
    setAccessibleName(tr("Photo"));
    setToolTip(tr("A photo to find the miniature by"));
    setAcceptDrops(true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &PhotoButton::showMenu);
    connect(&session, &SetupSession::selectionChanged, this, qOverload<>(&QWidget::update));
}

QSize PhotoButton::sizeHint() const { return {theme::scaled(66), theme::scaled(66)}; }

std::string PhotoButton::photo() const {
    return session_.selection().berths.empty() ? std::string() : session_.firstChosen().photo;
}

void PhotoButton::showMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Choose a picture…"), this, [this] {
        // An iPhone's photos are listed even where they cannot be read, so that choosing one says what to do.
        QStringList patterns{"*.heic", "*.HEIC"};
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            patterns << "*." + QString::fromLatin1(format);
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Photo"), QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
            tr("Pictures (%1)").arg(patterns.join(' ')));
        if (!path.isEmpty()) loadFile(path);
    });
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    menu->addAction(tr("Paste a picture"), this, [this] { setImage(QGuiApplication::clipboard()->image()); })
        ->setEnabled(copied != nullptr && copied->hasImage());
    const auto clear = [](FigureEntry& figure) { figure.photo.clear(); };
    menu->addAction(tr("Remove the photo"), this, [=, this] { session_.changeFigures(tr("remove the photo"), clear); })
        ->setEnabled(!photo().empty());
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void PhotoButton::loadFile(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    constexpr QSize ample(4 * photoPixels, 4 * photoPixels);
    if (reader.size().width() > ample.width())
        reader.setScaledSize(reader.size().scaled(ample, Qt::KeepAspectRatio).expandedTo({1, 1}));
    if (const QImage image = reader.read(); !image.isNull()) return setImage(image);
    const std::optional<Sentence> mistake = mistakenFile(firstBytesOf(toPath(path)), WantedFile::Picture);
    Q_EMIT session_.refused(mistake ? path + ": " + worded(*mistake)
                                    : tr("%1: This picture cannot be read. %2.").arg(path, reader.errorString()));
}

void PhotoButton::setImage(const QImage& image) {
    if (image.isNull()) return;
    const std::string encoded = encodedPhoto(image);
    session_.changeFigures(tr("set the photo"), [&](FigureEntry& figure) { figure.photo = encoded; });
}

void PhotoButton::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& c = theme::colours();
    QPainter painter(this);
    if (const QPixmap picture = photoFrom(photo()); !picture.isNull()) {
        drawPhoto(painter, rect(), picture);
    } else {
        theme::drawBox(painter, rect(), c.window, c.line, 1, 5);
        const int caption = theme::scaled(18);
        art::paint(painter, "gunfighter", rect().adjusted(0, 5, 0, -caption), theme::mix(c.line, c.muted, 0.4));
        painter.setFont(theme::font(theme::Font::Small));
        painter.setPen(c.muted);
        painter.drawText(QRect(0, height() - caption - 1, width(), caption), Qt::AlignCenter, tr("Photo"));
    }
    if (showsFocus(*this)) theme::drawFocusRing(painter, rect(), 5);
}

void PhotoButton::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasImage() || event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void PhotoButton::dropEvent(QDropEvent* event) {
    const QUrl file = event->mimeData()->urls().value(0);
    if (file.isLocalFile()) return loadFile(file.toLocalFile());
    setImage(qvariant_cast<QImage>(event->mimeData()->imageData()));
}

}  // namespace lonestar
